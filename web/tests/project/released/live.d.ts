import type { Board, BoardLike, Cell, CellLike, Options, Unit } from "./model.js";
import type { Change, Clash, Finding } from "./results.js";
export declare class LiveBoard {
    constructor(board: BoardLike, options?: Options);
    get board(): Board;
    get findings(): Finding[];
    get isSolved(): boolean;
    setClue(cell: CellLike, value: number | null): Change;
    setEntry(cell: CellLike, value: number | null): Change;
    clashes(cell: CellLike, value: number): Clash[];
    candidates(cell: CellLike): number[];
    cells(unit: Unit): Cell[];
    free(): void;
}
