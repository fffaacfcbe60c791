/** The language of messages. Codes and keys are the same in both. */
export type Lang = "en" | "es";

/** What every function takes. */
export interface Options {
  /** By default, English. */
  lang?: Lang;
}

/** A position. Rows and columns count from 1. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A cell, or its name: `"r6c4"` or `"6,4"`. */
export type CellLike = Cell | string;

/** Rows of values, with 0 for an empty cell. */
export type Grid = readonly (readonly number[])[];

/** The rows and columns of a box. */
export type BoxShape = readonly [rows: number, cols: number];

/** Cells whose values are distinct and, if it has a sum, add up to it. */
export interface Cage {
  readonly sum: number | null;
  readonly cells: readonly Cell[];
}

/** A group of cells in which no value may repeat. Diagonal 1 is the main one. */
export interface Unit {
  readonly kind: "row" | "column" | "box" | "region" | "diagonal" | "cage";
  /** Which of its kind it is, from 1. */
  readonly number: number;
}

/**
 * A board, as frozen plain data. `{ ...board, cages }` makes another, and `JSON.stringify` gives
 * text that Garns reads.
 */
export interface Board {
  /** The number of rows, which is also the number of columns and the largest value. */
  readonly size: number;
  /** Null for a jigsaw. */
  readonly box: BoxShape | null;
  /** For a jigsaw, the number of each cell's region. */
  readonly regions: Grid | null;
  readonly diagonals: readonly ("main" | "anti")[];
  /** The puzzle as printed. Solving uses these alone. */
  readonly clues: Grid;
  /** What a player, or a data set's solution, adds. */
  readonly entries: Grid;
  readonly cages: readonly Cage[];
  /** The user's text: never show it as markup. */
  readonly title: string | null;
  /** Rules in prose, which may say more than Garns checks. The user's text too. */
  readonly rules: string | null;
  /** Present if it has cell colours or fog, which may mean more than Garns checks. */
  readonly markings?: readonly ("colours" | "fog")[];
  /** Present if its file states a solution: the values in reading order, 0 where it is silent. */
  readonly solution?: readonly number[];
  /** The names of rules that its file stated and Garns does not check. */
  readonly unchecked: readonly string[];
  /**
   * Null, unless a cell was unreadable, missing or surplus. Only `check`, `checkCell` and `repair`
   * take a damaged board. With `damage: null` it is taken as it stands, with such cells empty.
   */
  readonly damage: Damage | null;
}

/** A cell as it was written: a value, 0 for empty, or what could not be read. */
export type Token = number | { readonly token: string };

/** Rows of any length, or one list where nothing shows the ends of the rows. */
export type Transcript = readonly (readonly Token[])[] | readonly Token[];

/** The damaged grids as they were written, which count instead of the board's own. */
export interface Damage {
  readonly clues: Transcript | null;
  readonly entries: Transcript | null;
}

/**
 * One board: text in any format that Garns reads, the bytes of such a file, nested arrays with 0
 * for an empty cell, or a `Board` with at least its size and clues.
 */
export type BoardLike =
  | string
  | Uint8Array
  | ArrayBuffer
  | readonly (readonly (number | string | null)[])[]
  | (Partial<Board> & Pick<Board, "size" | "clues">);

export type InputFormat = "sized" | "line" | "grid" | "csv" | "json" | "opensudoku" | "link";
export type OutputFormat = "sized" | "line" | "grid" | "csv" | "json" | "fpuzzles" | "svg";

/** A way in which the pattern of clues maps onto itself. */
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal";
