// A work is one item of My puzzles: a single board or a file of boards, with all of the user's
// edits.

import { type Board, type Cell, type Clue, type Lang, parse } from "garns";
import { isUnset } from "./boards";
import type { Collection, PlacedBoard, Search } from "./collection";
import { likelihoodsNow, openDoubts, openReason, type SavedScan, type UnreadPart } from "./scans";

/** What digits mean when they are typed. */
export type Mode = "clues" | "entries" | "marks" | "cages";

/** What the page knows of one board, beyond the board itself. Undo restores the two together. */
export interface Notes {
  /** The doubtful cells that the user has compared with the picture. */
  readonly confirmed: readonly Cell[];
  /** The pencil marks that placed digits have erased. Each comes back once nothing rules it out. */
  readonly erased: readonly Clue[];
  /** Whether the user has taken a scanned board as it is, or has taken it out of its file. */
  readonly decision?: "accepted" | "removed";
}

const NO_NOTES: Notes = { confirmed: [], erased: [] };

/**
 * What Undo or Redo leads to: another state of this board, the work that was open before, or the board of
 * this file from which the queue of doubts came here. If an answer on that board moved the queue on, `answer`
 * is the step that undoes it.
 */
export type Step =
  { board: Board; notes: Notes } | { work: Work } | { index: number; cursor: Cell; answer?: Step };

export interface History {
  past: Step[];
  future: Step[];
}

/** A clue that was taken off the board at `index` on the audit's advice. */
export interface RemovedClue extends Clue {
  index: number;
}

/**
 * A work as it is stored, with its boards in Garns's JSON. Later releases must still be able to
 * read this shape.
 */
export interface SavedWork {
  version: 3;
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
  notes: [index: number, notes: Notes][];
  /** The positions, among the unread parts of a scan, of those that the user has dealt with. */
  dismissed: readonly number[];
  /** What the user has called it. */
  name: string | null;
  /** The text of the link that it came from. */
  link: string | null;
  /** How many boards its file is known to have, and whether those are all. */
  length: [count: number, isAll: boolean];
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
  /** The pages and grids of its pictures that could not be read. */
  unread: readonly UnreadPart[] = [];
  dismissed: readonly number[] = [];
  name: string | null = null;
  link: string | null = null;
  #notes = new Map<number, Notes>();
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
    if (saved.version !== 3) throw new Error("saved by a later release");
    const first = { board: parse(saved.board), index: saved.index };
    const work = new Work(first, collection, saved.fileName);
    work.id = saved.id;
    work.mode = saved.mode;
    work.link = saved.link;
    collection?.noteLength(...saved.length);
    work.hasChanges = false;
    work.isSourceSaved = true;
    work.takeEdits(saved);
    return work;
  }

  toSaved(): SavedWork {
    const { id, revision, changedAt, fileName, board, index, mode, removedClues } = this;
    const edits = [...this.edits];
    return {
      version: 3,
      id,
      revision,
      changedAt,
      fileName,
      board,
      index,
      mode,
      edits,
      removedClues,
      notes: [...this.#notes],
      dismissed: this.dismissed,
      name: this.name,
      link: this.link,
      length: [this.collection?.length ?? 1, this.collection?.isCounted ?? true],
    };
  }

  /** Takes over the edits of `saved`, without moving to another board of the file. */
  takeEdits(saved: SavedWork): void {
    this.revision = saved.revision;
    this.changedAt = saved.changedAt;
    this.removedClues = saved.removedClues;
    this.#notes = new Map(saved.notes);
    this.dismissed = saved.dismissed;
    this.name = saved.name;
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
    const [scan, { confirmed, decision }] = [this.scans[index], this.notesAt(index)];
    if (!scan || decision) return [];
    return openDoubts(scan, this.edits.get(index) ?? scan.board, confirmed);
  }

  /** The positions of the scanned boards that have doubtful cells, or that are doubtful as a whole. */
  get boardsInDoubt(): number[] {
    return this.scans.flatMap((scan, index) => {
      const isDoubtful = openReason(scan, this.edits.get(index) ?? scan.board) !== null;
      const isOpen =
        !this.notesAt(index).decision && (isDoubtful || this.doubtsAt(index).length > 0);
      return isOpen ? [index] : [];
    });
  }

  /** The scanner's probabilities for each cell of the shown board, if it came from a picture. */
  get likelihoods(): number[][] | undefined {
    return this.scan && likelihoodsNow(this.scan, this.board, this.notes.confirmed);
  }

  /** The notes on the board that is shown. */
  get notes(): Notes {
    return this.notesAt(this.index);
  }

  notesAt(index: number): Notes {
    return this.#notes.get(index) ?? NO_NOTES;
  }

  dismiss(position: number, isDismissed: boolean): void {
    const others = this.dismissed.filter((other) => other !== position);
    this.dismissed = isDismissed ? [...others, position] : others;
    this.#noteEdit();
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

  setBoard(board: Board, notes: Notes): void {
    if (board !== this.board) this.edits.set(this.index, board);
    this.board = board;
    this.#notes.set(this.index, notes);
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

  /** Digits go in as entries, unless the clues are still to be typed or mended. */
  chooseMode(): void {
    this.mode = this.board.damage?.clues || isUnset(this.board) ? "clues" : "entries";
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
