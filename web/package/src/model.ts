import type { Board, Cell, Lang, Layout } from "./messages.js";

export type {
  Board,
  BoxShape,
  Cage,
  Cell,
  Damage,
  Grid,
  InputFormat,
  Lang,
  Layout,
  LayoutName,
  Marks,
  OutputFormat,
  Paper,
  Symmetry,
  Token,
  Transcript,
  Unit,
  Variant,
} from "./messages.js";

/** What every function takes. */
export interface Options {
  /** By default, English. */
  lang?: Lang;
}

/** A cell, or its name: `"r6c4"` or `"6,4"`. */
export type CellLike = Cell | string;

/** A board's layout, a name such as `"samurai"`, or each grid's top left cell, as in `"r1c1 r7c7"`. */
export type LayoutLike = Layout | string;

/** A variant rule, whose cells may be given by name. What it has none of may be left out. */
export interface VariantLike {
  readonly kind: string;
  readonly cells?: readonly CellLike[];
  readonly values?: readonly number[];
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
  | (Partial<Omit<Board, "variants">> &
      Pick<Board, "size" | "clues"> & { readonly variants?: readonly VariantLike[] });
