// Saves every change, restores the last puzzle, and keeps the tabs of one browser in step.

import { Collection } from "../collection";
import { show, showBoard } from "../history";
import { state, update, watch, words } from "../state";
import { type SavedWork, Work } from "../work";
import { Database, type Source } from "./database";
import { loadValue, storeValue } from "./preferences";
import { forgetVersion1, fromVersion1, version1Texts } from "./version-1";

/** If the browser forbids storage, the works last as long as the page. */
const database = new Database();
let hasAskedToPersist = false;
/** The works that this tab has in memory. There is only ever one object for each. */
const loaded = new Set<Work>();
/** For a work that has become a copy, the result of saving that copy. */
const copySaves = new WeakMap<Work, Promise<boolean>>();
/** Each tab broadcasts the id of every work that it has saved or deleted. */
const otherTabs = new BroadcastChannel("garns");

export async function startSaving(): Promise<void> {
  update({ isSaved: await database.open().then(Boolean, () => false) });
  database.onClosed = (): void => void saveAgainIfLost();
  await migrate();
  try {
    const work = state.isSaved && (await loadWork(loadValue("work") ?? ""));
    if (work) show(work);
  } catch {
    update({ notice: words().notRestored });
  }
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>): void => void catchUp(id);
  watch(["work", "index", "board", "notes", "dismissed", "mode"], () => {
    const { work, mode } = state;
    work.setMode(mode);
    if (work.hasChanges) void save(work);
    if (work.revision > 0) storeValue("work", work.id, false);
  });
}

/**
 * Everything that the user has, the latest first. If the storage cannot be read, `isAll` is false,
 * and the works are only those that this tab has in memory.
 */
export async function savedWorks(): Promise<{ works: SavedWork[]; isAll: boolean }> {
  const stored = await database.works().catch(() => null);
  const inMemory = [...loaded].map((work) => work.toSaved());
  const byId = new Map([...(stored ?? []), ...inMemory].map((work) => [work.id, work]));
  const works = [...byId.values()].sort((a, b) => b.changedAt - a.changedAt);
  return { works, isAll: stored !== null };
}

/**
 * The work with this id, or undefined if there is none. Throws if it is stored but cannot be read.
 */
export async function loadWork(id: string): Promise<Work | undefined> {
  const known = inMemory(id);
  if (known) return known;
  const [saved, source] = await Promise.all([database.work(id), database.source(id)]);
  if (!saved) return undefined;
  const work = workOf(saved, source);
  loaded.add(work);
  return work;
}

/** Throws if the work cannot be read. */
export function workOf(saved: SavedWork, source: Source | undefined): Work {
  const work = Work.fromSaved(saved, source ? new Collection(source.bytes) : null);
  return Object.assign(work, { scans: source?.scans ?? [], unread: source?.unread ?? [] });
}

/** The file or the pictures that a work came from. */
export async function sourceOf(id: string): Promise<Source | undefined> {
  const work = inMemory(id);
  return work ? sourceIn(work) : database.source(id);
}

function sourceIn({ collection, scans, unread }: Work): Source | undefined {
  return collection ? { bytes: collection.bytes, scans, unread } : undefined;
}

/**
 * Runs when another tab or the browser has closed the database. It saves again each work in memory
 * that the database no longer has.
 */
async function saveAgainIfLost(): Promise<void> {
  for (const work of [...loaded]) {
    if (await database.work(work.id).catch(() => undefined)) continue;
    work.isSourceSaved = false;
    await save(work);
  }
}

export async function deleteWork(id: string): Promise<void> {
  await database.delete(id).catch((error: unknown) => {
    // With no storage at all, the work was only ever in memory.
    if (state.isSaved || !inMemory(id)) throw error;
  });
  forget(inMemory(id));
  otherTabs.postMessage(id);
}

/** Saves a work, and returns whether it is now in the database. */
export async function save(work: Work): Promise<boolean> {
  const { id, revision } = work;
  loaded.add(work);
  work.markSaved();
  if (work === state.work) storeValue("work", id);
  const source = work.isSourceSaved ? undefined : sourceIn(work);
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
  // A browser that agrees no longer clears the storage by itself when space runs short.
  if (!hasAskedToPersist) void navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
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
    saved = await database.work(id);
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
    update({ notes: work.notes, dismissed: work.dismissed });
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
