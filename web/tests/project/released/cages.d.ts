import type { BoardLike, CellLike, Options } from "./model.js";
import type { CageFit, Combinations } from "./results.js";
export interface Restrictions extends Options {
    exclude?: Iterable<number>;
    require?: Iterable<number>;
}
export interface CageOptions extends Restrictions {
    max?: number;
}
export declare function combinations(sum: number, size: number, options?: CageOptions): number[][];
export declare function explainCombinations(sum: number, size: number, options?: CageOptions): Combinations;
export declare function cageFits(board: BoardLike, cell: CellLike, options?: Restrictions): CageFit[];
