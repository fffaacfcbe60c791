// Saves every change, restores the last puzzle, and keeps the tabs of one browser in step.

import { Collection } from "../collection";
import { show, showBoard } from "../history";
import { state, update, watch, words } from "../state";
import { type SavedWork, Work } from "../work";
import { Database } from "./database";
import { loadValue, storeValue } from "./preferences";
import { forgetVersion1, fromVersion1, version1Texts } from "./version-1";

/** Null if the browser forbids storage. The works then last as long as the page. */
let database: Database | null = null;
/** The works that this tab has in memory. There is only ever one object for each. */
const loaded = new Set<Work>();
/** For a work that has become a copy, the result of saving that copy. */
const copySaves = new WeakMap<Work, Promise<boolean>>();
/** Each tab broadcasts the id of every work that it has saved or deleted. */
const otherTabs = new BroadcastChannel("garns");

export async function startSaving(): Promise<void> {
  database = await Database.open().catch(() => null);
  update({ isSaved: database !== null });
  await migrate();
  try {
    const work = await loadWork(loadValue("work") ?? "");
    if (work) show(work);
  } catch {
    update({ notice: words().notRestored });
  }
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>): void => void catchUp(id);
  watch(["work", "index", "board", "confirmed", "mode"], () => {
    const { work, mode } = state;
    work.setMode(mode);
    if (work.hasChanges) void save(work);
    if (work.revision > 0) storeValue("work", work.id, false);
  });
}

/** Everything that the user has, the latest first. */
export async function savedWorks(): Promise<SavedWork[]> {
  const stored = (await database?.works().catch(() => [])) ?? [];
  const inMemory = [...loaded].map((work) => work.toSaved());
  const byId = new Map([...stored, ...inMemory].map((work) => [work.id, work]));
  return [...byId.values()].sort((a, b) => b.changedAt - a.changedAt);
}

/**
 * The work with this id, or undefined if there is none. Throws if it is stored but cannot be read.
 */
export async function loadWork(id: string): Promise<Work | undefined> {
  const known = inMemory(id);
  if (known) return known;
  const [saved, source] = await Promise.all([database?.work(id), database?.source(id)]);
  if (!saved) return undefined;
  const work = Work.fromSaved(saved, source ? new Collection(source.bytes) : null);
  work.scans = source?.scans ?? [];
  loaded.add(work);
  return work;
}

export async function deleteWork(id: string): Promise<void> {
  await database?.delete(id);
  forget(inMemory(id));
  otherTabs.postMessage(id);
}

/** Saves a work, and returns whether it is now in the database. */
export async function save(work: Work): Promise<boolean> {
  const { id, revision, collection, scans } = work;
  loaded.add(work);
  work.markSaved();
  if (work === state.work) storeValue("work", id);
  if (!database) return false;
  const source = collection && !work.isSourceSaved ? { bytes: collection.bytes, scans } : undefined;
  work.isSourceSaved = true;
  try {
    await database.put(work.toSaved(), source);
  } catch (error) {
    // The id changed during the save. Either an earlier save hit a conflict and made a copy, which
    // includes this change, or the work was deleted.
    if (work.id !== id) return copySaves.get(work) ?? false;
    if (error instanceof DOMException && error.name === "ConstraintError") return saveCopy(work);
    work.revision = Math.min(work.revision, revision);
    if (source) work.isSourceSaved = false;
    work.hasChanges = true;
    update({ isSaved: false });
    return false;
  }
  // Storage works again, so whatever failed before gets another try.
  const unsaved = [...loaded].find((other) => other.hasChanges);
  update({ isSaved: unsaved === undefined });
  if (unsaved) void save(unsaved);
  otherTabs.postMessage(id);
  return true;
}

/** Another tab has changed the same work, so both versions are kept. */
function saveCopy(work: Work): Promise<boolean> {
  work.becomeCopy();
  update({ notice: words().savedAsCopy });
  const saved = save(work);
  copySaves.set(work, saved);
  return saved;
}

/** Loads the changes that another tab has saved to a work. */
async function catchUp(id: string): Promise<void> {
  const work = inMemory(id);
  if (!work) return;
  let saved: SavedWork | undefined;
  try {
    saved = await database?.work(id);
  } catch {
    if (work === state.work) update({ notice: words().notCaughtUp });
    return;
  }
  if (work.hasChanges || work.id !== id) return;
  if (!saved) {
    forget(work);
    if (work === state.work) update({ notice: words().deletedElsewhere });
  } else if (saved.revision > work.revision) {
    work.takeEdits(saved);
    if (work !== state.work) return;
    if (work.board !== state.board) showBoard(work.board);
    update({ confirmed: work.confirmed });
  }
}

/**
 * Drops a deleted work. It may still be on the page or be reached by Undo, and is then saved under
 * a new id if the user edits it.
 */
function forget(work: Work | undefined): void {
  if (!work) return;
  loaded.delete(work);
  copySaves.delete(work);
  work.markDeleted();
}

function inMemory(id: string): Work | undefined {
  return [...loaded].find((work) => work.id === id);
}

async function migrate(): Promise<void> {
  for (const text of version1Texts()) {
    try {
      const work = fromVersion1(text);
      storeValue("work", work.id);
      if (await save(work)) forgetVersion1(text);
    } catch {
      storeValue("unreadable", text);
      forgetVersion1(text);
      update({ notice: words().notRestored });
    }
  }
}
