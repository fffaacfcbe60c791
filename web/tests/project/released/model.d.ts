import type { Board, Cell } from "./messages.js";
export type { Board, BoxShape, Cage, Cell, Damage, Grid, Marks, Symmetry, Token, Transcript, Unit, Variant, } from "./messages.js";
export type Lang = "en" | "es";
export interface Options {
    lang?: Lang;
}
export type CellLike = Cell | string;
export interface VariantLike {
    readonly kind: string;
    readonly cells?: readonly CellLike[];
    readonly values?: readonly number[];
}
export type BoardLike = string | Uint8Array | ArrayBuffer | readonly (readonly (number | string | null)[])[] | (Partial<Omit<Board, "variants">> & Pick<Board, "size" | "clues"> & {
    readonly variants?: readonly VariantLike[];
});
export type InputFormat = "sized" | "line" | "grid" | "csv" | "json" | "opensudoku" | "link";
export type OutputFormat = "sized" | "line" | "grid" | "csv" | "json" | "fpuzzles" | "svg" | "pencilmarks" | "sdx" | "candidates" | "hodoku";
