import { GarnsError } from "../error.js";
import type { Scan } from "../messages.js";
import type { ScanOptions } from "./options.js";
export type { Scan, ScanStatus } from "../messages.js";
export type { ScanOptions };
export { GarnsError };
export declare function scan(file: Uint8Array | ArrayBuffer, options?: ScanOptions): Generator<Scan, void, void>;
