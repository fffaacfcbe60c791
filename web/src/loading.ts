// Fetches the engine and the worker's script once, and keeps them, so that the page goes on working
// with no network. A fetch that fails is explained, and tried again.

import initEngine from "../package/dist/engine.js";
import { el, find } from "./dom";
import { preferredLang } from "./storage/preferences";
import { WORDS } from "./words";

const RETRY_MS = 4000;
/** A download that takes longer than this has stalled. */
const STALLED_MS = 120_000;

/** The compiled engine, which the page and its workers share. */
export const engineModule = keepFetching("engine_bg.wasm", async (response) =>
  WebAssembly.compile(await response.arrayBuffer()),
);

/** An address in memory from which a worker can be started. */
export const workerAddress = keepFetching("worker.js", async (response) =>
  URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" })),
);

export async function loadEngine(): Promise<void> {
  await initEngine({ module_or_path: await engineModule });
}

async function keepFetching<T>(file: string, use: (response: Response) => Promise<T>): Promise<T> {
  const text = el("p", { role: "alert" });
  const retry = el("button", { type: "button" });
  const warning = el("div", { className: "warning failed" }, text, retry);
  for (;;) {
    const response = await fetchOrNull(file);
    try {
      if (response?.ok) {
        const result = await use(response);
        warning.remove();
        return result;
      }
    } catch {
      // The download broke off, or the browser cannot run it. That is said below.
    }
    const say = WORDS[preferredLang()];
    let cause = say.noConnection;
    if (response) cause = response.ok ? say.cannotRun : say.serverAnswered(response.status);
    text.textContent = say.cannotLoad(file, cause);
    retry.textContent = say.retry;
    if (!warning.isConnected) find("#warnings").append(warning);
    await new Promise((resolve) => {
      retry.onclick = resolve;
      setTimeout(resolve, RETRY_MS);
    });
  }
}

async function fetchOrNull(file: string): Promise<Response | null> {
  const signal = AbortSignal.timeout(STALLED_MS);
  return fetch(new URL(file, import.meta.url), { signal }).catch(() => null);
}
