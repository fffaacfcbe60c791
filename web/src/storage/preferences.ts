// Small values that the browser keeps: the language, the theme, and the puzzle that is open.

import type { Lang } from "garns";
import { isLang } from "../words";

/** Each tab has its own values, and a new tab starts from the latest. Storage may be forbidden. */
export function loadValue(key: string): string | null {
  try {
    return sessionStorage.getItem(`garns.${key}`) ?? localStorage.getItem(`garns.${key}`);
  } catch {
    return null;
  }
}

export function storeValue(key: string, value: string, isForNewTabs = true): void {
  try {
    sessionStorage.setItem(`garns.${key}`, value);
    if (isForNewTabs) localStorage.setItem(`garns.${key}`, value);
  } catch {
    // The value then lasts only as long as the page.
  }
}

/** The language that was chosen on the page, or else the first of the browser's that Garns has. */
export function preferredLang(): Lang {
  const wishes = [loadValue("lang"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find(isLang) ?? "en";
}
