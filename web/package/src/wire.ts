// Requests to the engine, and its answers.

import type { CellLike } from "./model.js";

/** JSON would turn NaN into null, and so into an empty cell. As text, the engine refuses it. */
export function encode(request: unknown): string {
  const isOdd = (value: unknown): boolean =>
    typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return JSON.stringify(request, (_, value: unknown) => (isOdd(value) ? String(value) : value));
}

/** Keys become camel case. Places are dropped unless they are places in the caller's own text. */
export function decode<T>(json: string, keepPlaces = false): T {
  const convert = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(convert);
    const members = Object.entries(value).map(([key, member]) => [
      key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      keepPlaces || (key !== "line" && key !== "column") ? convert(member) : null,
    ]);
    return Object.fromEntries(members);
  };
  return convert(JSON.parse(json)) as T;
}

export function cellName(cell: CellLike): string {
  return typeof cell === "string" ? cell : `${cell?.row},${cell?.col}`;
}
