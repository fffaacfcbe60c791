import type { Answer } from "./messages.js";

/** A key of several words. It cannot match inside a string, where every quote has a backslash. */
const SNAKE_CASE_KEY = /"[a-z]+(?:_[a-z]+)+":/g;

/** The content of an answer, which stands under the name of its request, with keys in camel case. */
export function parseAnswer<Name extends keyof Answer>(json: string): Answer[Name] {
  const renamed = json.replace(SNAKE_CASE_KEY, (key) =>
    key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
  );
  return Object.values(JSON.parse(renamed))[0] as Answer[Name];
}
