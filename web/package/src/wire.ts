// Requests to the engine. messages.ts gives their types, and those of the answers.

import { parseAnswer } from "./answer.js";
import * as engine from "./engine.js";
import { callEngine } from "./error.js";
import type { Answer, StandaloneRequest } from "./messages.js";
import type { CellLike, Lang } from "./model.js";

/** JSON would turn NaN into null, and so into an empty cell. As text, the engine refuses it. */
export function encode(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    isUnfitForJson(value) ? String(value) : value,
  );
}

function isUnfitForJson(value: unknown): boolean {
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
}

/** Sends the request called `name` through `send`. */
export function exchange<Name extends keyof Answer>(
  name: Name,
  args: unknown,
  send: (request: string) => string,
): Answer[Name] {
  return parseAnswer<Name>(callEngine(() => send(encode({ [name]: args }))));
}

/** The engine's answer to a request that needs no board. */
export function askStandalone<Name extends keyof StandaloneRequest>(
  name: Name,
  args: Required<StandaloneRequest>[Name],
  lang: Lang = "en",
): Answer[Name] {
  return exchange(name, args, (request) => engine.ask(request, lang));
}

export function cellName(cell: CellLike): string {
  return typeof cell === "string" ? cell : `${cell?.row},${cell?.col}`;
}
