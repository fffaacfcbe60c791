// Reads a work as the second release saved it.

import type { Cell } from "garns";
import type { Notes, SavedWork } from "../work";

export interface Version2
  extends Omit<SavedWork, "version" | "notes" | "dismissed" | "name" | "link" | "length"> {
  version: 2;
  confirmed?: readonly (Cell & { index: number })[];
}

/** A work of any other version is given back as it is. */
export function upgraded(saved: SavedWork | Version2): SavedWork {
  if (saved.version !== 2) return saved;
  const { confirmed = [], ...rest } = saved;
  const notes = new Map<number, Notes>();
  for (const { index, ...cell } of confirmed) {
    notes.set(index, { confirmed: [...(notes.get(index)?.confirmed ?? []), cell], erased: [] });
  }
  const isLone = saved.fileName === null && saved.index === 0;
  const length: SavedWork["length"] = [isLone ? 0 : saved.index + 1, false];
  return { ...rest, version: 3, notes: [...notes], dismissed: [], name: null, link: null, length };
}
