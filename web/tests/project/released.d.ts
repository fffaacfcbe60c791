// The types of release 0.1.0, which released-api.ts holds the package to. Never change them.
// `Rule` is open: a later release may report rules that this one did not have.

import type * as Current from "garns";

export type Lang = "en" | "es";
export interface Options {
  lang?: Lang;
}
export interface Cell {
  readonly row: number;
  readonly col: number;
}
export type CellLike = Cell | string;
export type Grid = readonly (readonly number[])[];
export type BoxShape = readonly [rows: number, cols: number];
export interface Cage {
  readonly sum: number | null;
  readonly cells: readonly Cell[];
}
export interface Unit {
  readonly kind: "row" | "column" | "box" | "region" | "diagonal" | "cage";
  readonly number: number;
}
export interface Board {
  readonly size: number;
  readonly box: BoxShape | null;
  readonly regions: Grid | null;
  readonly diagonals: readonly ("main" | "anti")[];
  readonly clues: Grid;
  readonly entries: Grid;
  readonly cages: readonly Cage[];
  readonly title: string | null;
  readonly rules: string | null;
  readonly unchecked: readonly string[];
  readonly damage: Damage | null;
}
export type Token =
  | number
  | {
      readonly token: string;
    };
export type Transcript = readonly (readonly Token[])[] | readonly Token[];
export interface Damage {
  readonly clues: Transcript | null;
  readonly entries: Transcript | null;
}
export type BoardLike =
  | string
  | Uint8Array
  | ArrayBuffer
  | readonly (readonly (number | string | null)[])[]
  | (Partial<Board> & Pick<Board, "size" | "clues">);
export type InputFormat = "sized" | "line" | "grid" | "csv" | "json" | "opensudoku" | "link";
export type OutputFormat = "sized" | "line" | "grid" | "csv" | "json" | "fpuzzles" | "svg";
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal";
export type Rule = ReleasedRule | Current.Rule;
export type ReleasedRule =
  "range" | "row" | "column" | "box" | "diagonal" | "cage" | "sum" | "entry";
export type Status = "unique" | "unsolvable" | "ambiguous" | "unknown";
export interface Place {
  line: number | null;
  column: number | null;
}
export interface Finding extends Cell, Place {
  code: string;
  rule: Rule;
  unit: Unit | null;
  related: Cell[];
  token: string | null;
  message: string;
  help: string | null;
}
export interface Report {
  size: number;
  valid: boolean;
  status?: Status;
  unchecked: string[];
  findings: Finding[];
  hints: string[];
}
export interface Clash {
  rule: Rule;
  unit: Unit;
  cells: Cell[];
}
export interface CellCheck extends Cell {
  value: number | null;
  valid: boolean;
  failed: Rule[];
  clashes: Clash[];
  reasons: string[];
}
export interface Change {
  appeared: Finding[];
  vanished: Finding[];
}
export interface Combinations {
  combinations: number[][];
  inEvery: number[];
  inNone: number[];
  reason: string | null;
}
export interface CageFit extends Combinations {
  sum: number | null;
  cells: Cell[];
  candidates: (Cell & {
    values: number[];
  })[];
}
export interface Outcome {
  status: Status;
  solution?: Grid;
  other?: Grid;
  differing: Cell[];
}
export interface Clue extends Cell {
  value: number;
}
export interface Audit {
  status: Status;
  clueCount: number;
  symmetries: Symmetry[];
  remarks: string[];
  unproved: (
    | "status"
    | "redundant"
    | "conflict"
    | "culprits"
    | "solutions"
    | "differing"
    | "add"
  )[];
  solution: Grid | null;
  redundant: Cell[];
  redundantSums: number[];
  conflict: Cell[];
  conflictCages: number[];
  culprits: Cell[];
  reason: string | null;
  solutions: number;
  differing: Cell[];
  add: Clue[];
  addSymmetric: Clue[];
}
export interface Edit extends Cell, Place {
  cage?: number;
  from: string;
  to: number | null;
}
export interface Suggestion {
  board: Board;
  edits: Edit[];
  reason: string;
  confidence: number;
}
export interface Repair {
  status: "clean" | "asymmetric" | "damaged" | "beyond-repair" | "unknown";
  suggestions: Suggestion[];
  clear: boolean;
  close: boolean;
  rows: number[];
}
type Kind = "argument" | "input" | "limit" | "loss" | "io";
export declare class GarnsError extends Error implements Place {
  readonly name = "GarnsError";
  readonly kind: Kind;
  readonly line: number | null;
  readonly column: number | null;
  constructor(message: string, kind?: Kind, place?: Place);
}
export interface ReadOptions extends Options {
  format?: InputFormat;
  alphabet?: string;
  blank?: string;
  box?: BoxShape;
}
export declare function parse(source: BoardLike, options?: ReadOptions): Board;
export declare function read(
  source: string | Uint8Array | ArrayBuffer,
  options?: ReadOptions & {
    onError?: (error: GarnsError) => void;
  },
): Generator<Board, void, void>;
export declare function emptyBoard(
  options?: Options & {
    size?: number;
    box?: BoxShape;
  },
): Board;
export interface Restrictions extends Options {
  exclude?: Iterable<number>;
  require?: Iterable<number>;
}
export interface CageOptions extends Restrictions {
  max?: number;
}
export declare function combinations(sum: number, size: number, options?: CageOptions): number[][];
export declare function explainCombinations(
  sum: number,
  size: number,
  options?: CageOptions,
): Combinations;
export declare function cageFits(
  board: BoardLike,
  cell: CellLike,
  options?: Restrictions,
): CageFit[];
export declare function check(
  board: BoardLike,
  options?: SolveOptions & {
    unique?: boolean;
  },
): Report;
export declare function checkCell(
  board: BoardLike,
  cell: CellLike,
  options?: Options & {
    rules?: readonly Rule[];
  },
): CellCheck;
export interface ConvertOptions extends Options {
  lossy?: boolean;
  markFindings?: boolean;
}
export declare function convert(
  board: BoardLike,
  to: OutputFormat,
  options?: ConvertOptions,
): string;
export declare class LiveBoard {
  constructor(board: BoardLike, options?: Options);
  get board(): Board;
  get findings(): Finding[];
  setClue(cell: CellLike, value: number | null): Change;
  setEntry(cell: CellLike, value: number | null): Change;
  clashes(cell: CellLike, value: number): Clash[];
  candidates(cell: CellLike): number[];
  cells(unit: Unit): Cell[];
  free(): void;
}
export interface SolveOptions extends Options {
  timeout?: number;
}
export declare function solve(board: BoardLike, options?: SolveOptions): Outcome;
export declare function countSolutions(
  board: BoardLike,
  options?: SolveOptions & {
    limit?: number;
  },
): number | null;
export declare function audit(board: BoardLike, options?: SolveOptions): Audit;
export declare function repair(
  board: BoardLike,
  options?: SolveOptions & {
    top?: number;
  },
): Repair;
export interface GenerateOptions extends SolveOptions {
  size?: number;
  box?: BoxShape;
  like?: BoardLike;
  symmetry?: Symmetry;
  clues?: number;
  killer?: boolean;
  seed?: number;
}
export declare function generate(options?: GenerateOptions): Board;
