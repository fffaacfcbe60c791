// A work is one item of My puzzles: a single board or a file of boards, with all of the user's
// edits.

import { type Board, type Cell, type Clue, type Lang, parse } from "garns";
import { isUnset } from "./boards";
import { valueAt } from "./cells";
import type { Collection, PlacedBoard, Search } from "./collection";
import { likelihoodsNow, openDoubts, type SavedScan } from "./scans";

/** What digits mean when they are typed. */
export type Mode = "clues" | "entries" | "marks" | "cages";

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

/** A doubtful cell of the board at `index`, which the user has compared with the picture. */
export interface ConfirmedCell extends Cell {
  index: number;
}

/**
 * A work as it is stored, with its boards in Garns's JSON. Later releases must still be able to
 * read this shape.
 */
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
  confirmed?: readonly ConfirmedCell[];
}

export class Work {
  id = newId();
  revision = 0;
  changedAt = Date.now();
  /** Whether it differs from what was last saved. */
  hasChanges = true;
  isSourceSaved = false;
  /** A work that was deleted is saved again only if it is edited. */
  #isDeleted = false;

  /** The file or the paste that it came from. */
  readonly collection: Collection | null;
  readonly fileName: string | null;
  board: Board;
  index: number;
  mode: Mode = "entries";
  /** The boards that the user has changed, by their position. */
  edits = new Map<number, Board>();
  removedClues: RemovedClue[] = [];
  /** If it came from a picture, how each of its boards was read. `collection` has them as text. */
  scans: readonly SavedScan[] = [];
  confirmed: readonly ConfirmedCell[] = [];
  /** The Undo history of each board, by its position. It is not saved. */
  readonly #histories = new Map<number, History>();

  constructor(first: PlacedBoard, collection: Collection | null, fileName: string | null = null) {
    this.collection = collection;
    this.fileName = fileName;
    this.board = first.board;
    this.index = first.index;
    this.chooseMode();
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
      confirmed: this.confirmed,
    };
  }

  /** Takes over the edits of `saved`, without moving to another board of the file. */
  takeEdits(saved: SavedWork): void {
    this.revision = saved.revision;
    this.changedAt = saved.changedAt;
    this.removedClues = saved.removedClues;
    this.confirmed = saved.confirmed ?? [];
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

  /** Gives the work a new id, so that its next save makes a new item. */
  becomeCopy(): void {
    this.id = newId();
    this.revision = 0;
    this.isSourceSaved = false;
  }

  markDeleted(): void {
    this.becomeCopy();
    this.hasChanges = false;
    this.#isDeleted = true;
  }

  /** How the board that is shown was read, if it came from a picture. */
  get scan(): SavedScan | undefined {
    return this.scans[this.index];
  }

  /** The cells of the board that is shown that are still to be compared with the picture. */
  get doubts(): Cell[] {
    return this.doubtsAt(this.index);
  }

  doubtsAt(index: number): Cell[] {
    const scan = this.scans[index];
    if (!scan) return [];
    return openDoubts(scan, this.edits.get(index) ?? scan.board, this.#confirmedAt(index));
  }

  /** The scanner's probabilities for each cell of the shown board, if it came from a picture. */
  get likelihoods(): number[][] | undefined {
    return this.scan && likelihoodsNow(this.scan, this.board, this.#confirmedAt(this.index));
  }

  confirm({ row, col }: Cell): void {
    this.confirmed = [...this.confirmed, { index: this.index, row, col }];
    this.#noteEdit();
  }

  #confirmedAt(index: number): Cell[] {
    return this.confirmed.filter((cell) => cell.index === index);
  }

  #noteEdit(): void {
    this.hasChanges = true;
    this.#isDeleted = false;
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
    this.#noteEdit();
  }

  setMode(mode: Mode): void {
    this.hasChanges ||= mode !== this.mode && !this.#isDeleted;
    this.mode = mode;
  }

  /** Moves to the first board that can be shown, from `start` on by `step`, if there is one. */
  seek(start: number, step: 1 | -1, lang: Lang): Search {
    const search = this.collection?.seek(start, step, lang) ?? { refusals: [] };
    if (search.found) {
      this.index = search.found.index;
      this.board = this.edits.get(this.index) ?? search.found.board;
      this.chooseMode();
      this.hasChanges = !this.#isDeleted;
    }
    return search;
  }

  /** Digits go in as entries, unless the clues are still to be typed, mended or compared. */
  chooseMode(): void {
    const { board, doubts } = this;
    const doubtsClues = doubts.some((cell) => valueAt(board.entries, cell) === 0);
    this.mode = board.damage?.clues || isUnset(board) || doubtsClues ? "clues" : "entries";
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
