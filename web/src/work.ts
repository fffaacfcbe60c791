// One item of My puzzles: a single board, or a file of boards, with all that the user has done to it.

import { type Board, type Clue, type Lang, parse } from "garns";
import { isUnset } from "./boards";
import type { Collection, PlacedBoard, Search } from "./collection";

/** What digits mean when they are typed. */
export type Mode = "clues" | "entries" | "cages";

/** What Undo or Redo leads to: another state of this board, or the work that was open before. */
export type Step = { board: Board } | { work: Work };

export interface History {
  past: Step[];
  future: Step[];
}

/** A clue that was taken off the board at `index` on the audit's advice. */
export interface RemovedClue extends Clue {
  index: number;
}

/** A work as it is stored. Later releases must go on reading this. Boards are in Garns's JSON. */
export interface SavedWork {
  version: 2;
  id: string;
  /** How often it has been saved. */
  revision: number;
  /** Milliseconds since 1970. */
  changedAt: number;
  fileName: string | null;
  /** The board that is shown, and its position in the file, from 0. */
  board: Board;
  index: number;
  mode: Mode;
  edits: [index: number, board: Board][];
  removedClues: RemovedClue[];
}

export class Work {
  id = newId();
  revision = 0;
  changedAt = Date.now();
  /** Whether it differs from what was last saved. */
  hasChanges = true;
  isSourceSaved = false;

  /** The file or the paste that it came from. */
  readonly collection: Collection | null;
  readonly fileName: string | null;
  board: Board;
  index: number;
  mode: Mode;
  /** The boards that the user has changed, by their position. */
  edits = new Map<number, Board>();
  removedClues: RemovedClue[] = [];
  /** Each board has its own Undo. That is not saved. */
  readonly #histories = new Map<number, History>();

  constructor(first: PlacedBoard, collection: Collection | null, fileName: string | null = null) {
    this.collection = collection;
    this.fileName = fileName;
    this.board = first.board;
    this.index = first.index;
    this.mode = modeFor(first.board);
  }

  static of(board: Board): Work {
    return new Work({ board, index: 0 }, null);
  }

  static fromSaved(saved: SavedWork, collection: Collection | null): Work {
    if (saved.version !== 2) throw new Error("saved by a later release");
    const first = { board: parse(saved.board), index: saved.index };
    const work = new Work(first, collection, saved.fileName);
    work.id = saved.id;
    work.mode = saved.mode;
    work.hasChanges = false;
    work.isSourceSaved = true;
    work.takeEdits(saved);
    return work;
  }

  toSaved(): SavedWork {
    const { id, revision, changedAt, fileName, board, index, mode, removedClues } = this;
    const edits = [...this.edits];
    return {
      version: 2,
      id,
      revision,
      changedAt,
      fileName,
      board,
      index,
      mode,
      edits,
      removedClues,
    };
  }

  /** Takes the boards of `saved`, and stays at its own place in the file. */
  takeEdits(saved: SavedWork): void {
    this.revision = saved.revision;
    this.changedAt = saved.changedAt;
    this.removedClues = saved.removedClues;
    for (const [index, board] of saved.edits) {
      if (JSON.stringify(board) === JSON.stringify(this.edits.get(index))) continue;
      this.edits.set(index, parse(board));
      this.#histories.delete(index);
    }
    this.board = this.edits.get(this.index) ?? this.board;
  }

  markSaved(): void {
    this.revision += 1;
    this.changedAt = Date.now();
    this.hasChanges = false;
  }

  /** Parts it from what is stored under its id. Its next save makes a new item. */
  becomeCopy(): void {
    this.id = newId();
    this.revision = 0;
    this.isSourceSaved = false;
  }

  /** The Undo and Redo of the board that is shown. */
  get history(): History {
    const history = this.#histories.get(this.index) ?? { past: [], future: [] };
    this.#histories.set(this.index, history);
    return history;
  }

  setBoard(board: Board): void {
    this.board = board;
    this.edits.set(this.index, board);
    this.hasChanges = true;
  }

  setMode(mode: Mode): void {
    this.hasChanges ||= mode !== this.mode;
    this.mode = mode;
  }

  /** Moves to the first board that can be shown, from `start` on by `step`, if there is one. */
  seek(start: number, step: 1 | -1, lang: Lang): Search {
    const search = this.collection?.seek(start, step, lang) ?? { refusals: [] };
    if (search.found) {
      this.index = search.found.index;
      this.board = this.edits.get(this.index) ?? search.found.board;
      this.mode = modeFor(this.board);
      this.hasChanges = true;
    }
    return search;
  }
}

/** Digits go in as entries, unless the clues are still to be typed or mended. */
function modeFor(board: Board): Mode {
  return board.damage?.clues || isUnset(board) ? "clues" : "entries";
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
