import { GarnsError } from "./error.js";
import type { Board, BoardLike, BoxShape, InputFormat, Options } from "./model.js";
export interface ReadOptions extends Options {
    format?: InputFormat;
    alphabet?: string;
    blank?: string;
    box?: BoxShape;
    labelsAsTitles?: boolean;
}
export declare function parse(source: BoardLike, options?: ReadOptions): Board;
export declare function read(source: string | Uint8Array | ArrayBuffer, options?: ReadOptions & {
    onError?: (error: GarnsError) => void;
    start?: number;
}): Generator<Board, void, void>;
export declare function emptyBoard(options?: Options & {
    size?: number;
    box?: BoxShape;
}): Board;
