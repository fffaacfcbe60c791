import type { ErrorKind } from "./messages.js";
import type { Place } from "./results.js";
export declare class GarnsError extends Error implements Place {
    readonly name = "GarnsError";
    readonly kind: ErrorKind;
    readonly line: number | null;
    readonly column: number | null;
    constructor(message: string, kind?: ErrorKind, place?: Place);
}
