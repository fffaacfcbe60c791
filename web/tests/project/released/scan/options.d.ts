import type { GarnsError } from "../error.js";
import type { Options } from "../model.js";
export interface ScanOptions extends Options {
    onError?: (error: GarnsError) => void;
    onPage?: (page: number, pageCount: number) => void;
}
