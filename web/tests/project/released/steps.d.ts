import type { BoardLike } from "./model.js";
import type { Explanation, Rating } from "./results.js";
import type { SolveOptions } from "./solving.js";
export interface StepOptions extends SolveOptions {
    uniqueness?: boolean;
}
export interface ExplainOptions extends StepOptions {
    pictures?: boolean;
}
export interface HintOptions extends ExplainOptions {
    level?: "where" | "technique" | "full";
    all?: boolean;
}
export declare function hint(board: BoardLike, options?: HintOptions): Explanation;
export declare function explain(board: BoardLike, options?: ExplainOptions): Explanation;
export declare function walkthrough(board: BoardLike, options?: StepOptions): string;
export declare function rate(board: BoardLike, options?: StepOptions): Rating;
