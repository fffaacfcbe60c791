// Fetches the engine and the worker's script once, and keeps them, so that the page goes on working
// with no network. A fetch that fails is explained, and tried again.

import initEngine from "../package/dist/engine.js";
import { el, errorMessage, find } from "./dom";
import { preferredLang } from "./storage/preferences";
import { WORDS } from "./words";

const RETRY_MS = 4000;
/** A download that takes longer than this has stalled. */
const STALLED_MS = 120_000;

/** The compiled engine, which the page and its workers share. */
export const engineModule = keepFetching("engine_bg.wasm", compileModule);
export const workerAddress = keepFetching("worker.js", toWorkerAddress);

export async function loadEngine(): Promise<void> {
  await initEngine({ module_or_path: await engineModule });
}

/** Points the link to the licence notices at a copy in memory, so that it works with no network. */
export async function keepNotices(): Promise<void> {
  const link = find<HTMLAnchorElement>("#licences");
  // If the copy cannot be fetched, the link still leads to the file on the server.
  const text = await fetchOnce(link.href, (response) => response.text()).catch(() => null);
  if (text) link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}

export async function compileModule(response: Response): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await response.arrayBuffer());
}

/** An address in memory from which a worker can be started. */
export async function toWorkerAddress(response: Response): Promise<string> {
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}

/** Fetches a part of the page. If that fails, the error's message gives the cause in words. */
export async function fetchOnce<T>(
  file: string,
  use: (response: Response) => Promise<T>,
): Promise<T> {
  const signal = AbortSignal.timeout(STALLED_MS);
  const response = await fetch(new URL(file, import.meta.url), { signal }).catch(() => null);
  const say = WORDS[preferredLang()];
  if (!response) throw new Error(say.noConnection);
  if (!response.ok) throw new Error(say.serverAnswered(response.status));
  try {
    return await use(response);
  } catch {
    throw new Error(say.cannotRun);
  }
}

async function keepFetching<T>(file: string, use: (response: Response) => Promise<T>): Promise<T> {
  const text = el("p", { role: "alert" });
  const retry = el("button", { type: "button" });
  const warning = el("div", { className: "warning failed" }, text, retry);
  for (;;) {
    try {
      const result = await fetchOnce(file, use);
      warning.remove();
      return result;
    } catch (error) {
      const say = WORDS[preferredLang()];
      text.textContent = say.cannotLoad(file, errorMessage(error));
      retry.textContent = say.retry;
    }
    if (!warning.isConnected) find("#warnings").append(warning);
    await new Promise((resolve) => {
      retry.onclick = resolve;
      setTimeout(resolve, RETRY_MS);
    });
  }
}
