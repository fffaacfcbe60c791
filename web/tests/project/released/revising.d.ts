import { type ReadOptions } from "./boards.js";
import type { BoardLike } from "./model.js";
import type { Revision } from "./results.js";
export declare function revise(source: string | Uint8Array | ArrayBuffer, boards: Iterable<readonly [position: number, board: BoardLike]>, options?: ReadOptions): Revision;
