import type { Board, BoardLike, CellLike, Options, OutputFormat } from "./model.js";
import type { CellCheck, Report, Rule } from "./results.js";
import type { SolveOptions } from "./solving.js";
export declare function check(board: BoardLike, options?: SolveOptions & {
    unique?: boolean;
}): Report;
export declare function checkCell(board: BoardLike, cell: CellLike, options?: Options & {
    rules?: readonly Rule[];
}): CellCheck;
export interface ConvertOptions extends Options {
    lossy?: boolean;
    markFindings?: boolean;
    symbols?: string;
}
export declare function convert(board: BoardLike, to: OutputFormat, options?: ConvertOptions): string;
export declare function canonical(board: BoardLike, options?: Options): Board;
