import type { GarnsError } from "../error.js";
import type { Options } from "../model.js";

export interface ScanOptions extends Options {
  /** Gives each scan a picture of its grid, as `closeUp`. */
  closeUps?: boolean;
  /** Takes the error of a page, or of the whole file, which is then not thrown. */
  onError?: (error: GarnsError) => void;
  /** Hears of each page, counted from 1, before it is read. */
  onPage?: (page: number, pageCount: number) => void;
}
