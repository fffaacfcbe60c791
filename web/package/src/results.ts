import type { Board, Cell, Grid, Symmetry, Unit } from "./model.js";

/** A rule that a cell can break. Findings come in this order. */
export type Rule = "range" | "row" | "column" | "box" | "diagonal" | "cage" | "sum" | "entry";

/** How many solutions the clues have. `unknown`: time ran out, or there are unchecked rules. */
export type Status = "unique" | "unsolvable" | "ambiguous" | "unknown";

/** Where something stood in the text that was read, from 1. Null if there was no text. */
export interface Place {
  line: number | null;
  column: number | null;
}

/** One cell that breaks one rule. A surplus cell lies just off the board. */
export interface Finding extends Cell, Place {
  /** Such as `b6,4`. */
  code: string;
  rule: Rule;
  /** The unit in which a value repeats, or the cage whose sum is wrong. */
  unit: Unit | null;
  /** The first occurrence of a repeated value, or the rest of a cage whose sum is wrong. */
  related: Cell[];
  /** What stood in an unreadable cell. */
  token: string | null;
  message: string;
  /** Its likely cause. */
  help: string | null;
}

export interface Report {
  size: number;
  /** Whether it has no finding and, if `unique` was asked for, exactly one solution. */
  valid: boolean;
  /** Only if `unique` was asked for. */
  status?: Status;
  unchecked: string[];
  findings: Finding[];
  /** Likely causes of damage to the whole board, such as a wrong header. */
  hints: string[];
}

/** The other cells of a unit that hold the same value. */
export interface Clash {
  rule: Rule;
  unit: Unit;
  cells: Cell[];
}

export interface CellCheck extends Cell {
  value: number | null;
  /** An empty cell is not valid. */
  valid: boolean;
  failed: Rule[];
  clashes: Clash[];
  reasons: string[];
}

/** What one edit did. A finding that now reads differently is in both lists. */
export interface Change {
  appeared: Finding[];
  vanished: Finding[];
}

export interface Combinations {
  /** In ascending order, each with its digits ascending. */
  combinations: number[][];
  inEvery: number[];
  inNone: number[];
  /** Why there is no combination. */
  reason: string | null;
}

/** What can still be placed in one cage of a board. */
export interface CageFit extends Combinations {
  sum: number | null;
  cells: Cell[];
  /** Each empty cell, with the digits that some combination can give it. */
  candidates: (Cell & { values: number[] })[];
}

export interface Outcome {
  status: Status;
  /** A solution, where one was found. It is the only one if the status is `unique`. */
  solution?: Grid;
  /** If ambiguous, a second solution, and the cells in which the two differ. */
  other?: Grid;
  differing: Cell[];
}

export interface Clue extends Cell {
  value: number;
}

/** A list that does not apply to the status is empty. Cages go by their number, from 1. */
export interface Audit {
  status: Status;
  clueCount: number;
  symmetries: Symmetry[];
  /** What is unusual about the cages. */
  remarks: string[];
  /** The parts that were left unproved when time ran out. */
  unproved: (
    | "status"
    | "redundant"
    | "conflict"
    | "culprits"
    | "solutions"
    | "differing"
    | "add"
  )[];
  /** Unique: the solution, and the clues and sums that could go, each on its own. */
  solution: Grid | null;
  redundant: Cell[];
  redundantSums: number[];
  /** Unsolvable: clues and cages that cannot stand together. */
  conflict: Cell[];
  conflictCages: number[];
  /** Unsolvable: the clues whose removal, each on its own, makes it solvable. */
  culprits: Cell[];
  /** Unsolvable: why, where a short reason exists. */
  reason: string | null;
  /** The number of solutions, up to 1000. */
  solutions: number;
  /** Ambiguous: the cells that are not the same in all solutions. */
  differing: Cell[];
  /** Ambiguous: clues that leave one solution, and ones that also keep the symmetry. */
  add: Clue[];
  addSymmetric: Clue[];
}

/** One change to what was read. */
export interface Edit extends Cell, Place {
  /** If it changes a sum, the number of the cage. */
  cage?: number;
  /** What was read: `.` for an empty cell, and nothing for one that was left out. */
  from: string;
  /** 0 for an empty cell, and null to delete a surplus token. */
  to: number | null;
}

export interface Suggestion {
  /** The repaired board, which has exactly one solution. */
  board: Board;
  edits: Edit[];
  reason: string;
  /** An estimate, from 0 to 1, of the chance that every edit restores what the page said. */
  confidence: number;
}

export interface Repair {
  /** `asymmetric`: it has one solution, but is one clue off a symmetric pattern. */
  status: "clean" | "asymmetric" | "damaged" | "beyond-repair" | "unknown";
  /** Best first. */
  suggestions: Suggestion[];
  /** Whether the best clearly leads, so that it is safe to apply unseen. */
  clear: boolean;
  /** Whether another is nearly as likely as the best. */
  close: boolean;
  /** Beyond repair: the rows to read again, or the places where a missing row may belong. */
  rows: number[];
  /** Beyond repair: what a person should look at, in words. */
  advice?: string;
}
