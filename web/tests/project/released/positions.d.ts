import type { Board, BoardLike, CellLike, Options } from "./model.js";
export declare function withAttempt(puzzle: BoardLike, attempt: BoardLike, options?: Options): Board;
export declare function fillMarks(board: BoardLike, options?: Options): Board;
export declare function eraseMarksAround(board: BoardLike, cell: CellLike, options?: Options): Board;
