// The page's own words. Findings, reasons and errors come from the library, in either language.

import type { Lang } from "garns";
import { en, type Words } from "./en";
import { es } from "./es";

export type { Words };

/** The words that are plain text, which index.html asks for by name. */
export type Label = { [K in keyof Words]: Words[K] extends string ? K : never }[keyof Words];

export const WORDS: Record<Lang, Words> = { en, es };

export function isLang(name: unknown): name is Lang {
  return typeof name === "string" && Object.hasOwn(WORDS, name);
}
