import type { Board, BoardLike, BoxShape, Options, Symmetry } from "./model.js";
import type { Audit, Grade, Outcome, Repair } from "./results.js";
export interface SolveOptions extends Options {
    timeout?: number;
}
export declare function solve(board: BoardLike, options?: SolveOptions): Outcome;
export declare function countSolutions(board: BoardLike, options?: SolveOptions & {
    limit?: number;
}): number | null;
export declare function audit(board: BoardLike, options?: SolveOptions): Audit;
export declare function repair(board: BoardLike, options?: SolveOptions & {
    top?: number;
    restoreSymmetry?: boolean;
    likelihoods?: readonly (readonly number[])[];
}): Repair;
export interface GenerateOptions extends SolveOptions {
    size?: number;
    box?: BoxShape;
    like?: BoardLike;
    symmetry?: Symmetry;
    clues?: number;
    killer?: boolean;
    difficulty?: Grade;
    seed?: number;
}
export declare function generate(options?: GenerateOptions): Board;
