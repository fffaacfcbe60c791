// All of My puzzles as one file of JSON. Later releases must go on reading it.

import { toBase64 } from "../dom";
import { words } from "../state";
import type { SavedWork } from "../work";
import type { Source } from "./database";
import { save, savedWorks, sourceOf, workOf } from "./saving";

const OPENING = '{"garnsBackup":1,';

interface Backup {
  garnsBackup: 1;
  works: { work: SavedWork; source?: Source }[];
}

export async function backUp(works: SavedWork[]): Promise<string> {
  const backup: Backup = { garnsBackup: 1, works: [] };
  for (const work of works) backup.works.push({ work, source: await sourceOf(work.id) });
  return toJson(backup);
}

function toJson(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value instanceof Uint8Array ? { base64: toBase64(value) } : value,
  );
}

export function isBackup(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, OPENING.length)) === OPENING;
}

/**
 * Adds a backup's works to My puzzles, and says how that went. Nothing is replaced: a work that is there already
 * and differs is kept beside the backup's. Throws if the file is no whole backup.
 */
export async function restore(bytes: Uint8Array): Promise<string> {
  const { works: existing } = await savedWorks();
  const counts = { added: 0, present: 0, failed: 0 };
  for (const { work: saved, source } of parsed(bytes).works.toReversed()) {
    try {
      if (await isAmong(existing, saved, source)) {
        counts.present += 1;
        continue;
      }
      const work = workOf(saved, source);
      work.becomeCopy();
      counts[(await save(work)) ? "added" : "failed"] += 1;
    } catch {
      counts.failed += 1;
    }
  }
  return words().restored(counts);
}

function parsed(bytes: Uint8Array): Backup {
  try {
    const backup: Backup = JSON.parse(new TextDecoder().decode(bytes), (_, value) =>
      typeof value?.base64 === "string"
        ? Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0))
        : value,
    );
    if (backup.garnsBackup === 1 && Array.isArray(backup.works)) return backup;
  } catch {
    // It is refused below.
  }
  throw new Error(words().notABackup);
}

/** Whether one of `works` has the same contents as `saved`, and came from the same file or pictures. */
async function isAmong(works: SavedWork[], saved: SavedWork, source?: Source): Promise<boolean> {
  const contents = contentsOf(saved);
  for (const other of works.filter((work) => contentsOf(work) === contents)) {
    // A source that cannot be read counts as different, so that the backup's copy is restored.
    if (toJson(await sourceOf(other.id).catch(() => null)) === toJson(source)) return true;
  }
  return false;
}

/** Every field counts, except those that change without an edit. */
function contentsOf({ id, revision, changedAt, mode, length, ...contents }: SavedWork): string {
  return toJson(Object.entries(contents).sort(([a], [b]) => a.localeCompare(b)));
}
