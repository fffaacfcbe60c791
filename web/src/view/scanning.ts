// Fetches the scanner when a picture first needs it, runs it in a worker, and shows its progress.

import { el, errorMessage, find } from "../dom";
import { compileModule, fetchOnce, toWorkerAddress } from "../loading";
import type { ScanReply, ScanRequest, ScanResult } from "../scan-worker";
import { state, words } from "../state";

/** The scanner's module, and an address in memory from which its worker can be started. */
let scanner: [module: WebAssembly.Module, address: string] | undefined;

/** Throws if the scanner cannot be loaded or run, or if the user cancels. */
export async function scanPicture(bytes: Uint8Array, name: string): Promise<ScanResult> {
  const text = el("p", { role: "status" });
  const bar = el("progress", { ariaLabel: name });
  const cancel = el("button", { type: "button" }, words().cancel);
  const banner = el("div", { className: "warning scanning" }, text, bar, cancel);
  const cancelled = new Promise<never>((_, reject) => {
    cancel.onclick = (): void => reject(new Error(words().scanCancelled));
  });
  find("#warnings").append(banner);
  text.textContent = words().loadingScanner;

  let worker: Worker | undefined;
  try {
    scanner ??= await Promise.race([loadScanner(), cancelled]);
    const [module, address] = scanner;
    worker = new Worker(address, { type: "module" });
    worker.postMessage({ scanner: module, bytes, lang: state.lang } satisfies ScanRequest);
    const result = resultOf(worker, (page, pageCount) => {
      text.textContent = words().scanning(name, page, pageCount);
      if (pageCount > 1) Object.assign(bar, { max: pageCount, value: page - 1 });
    });
    return await Promise.race([result, cancelled]);
  } finally {
    // WebAssembly memory never shrinks, so the worker is ended to free what a large picture took.
    worker?.terminate();
    banner.remove();
  }
}

async function loadScanner(): Promise<[WebAssembly.Module, string]> {
  try {
    return await Promise.all([
      fetchOnce("scanner_bg.wasm", compileModule),
      fetchOnce("scan-worker.js", toWorkerAddress),
    ]);
  } catch (error) {
    throw new Error(words().scannerNotLoaded(errorMessage(error)));
  }
}

function resultOf(
  worker: Worker,
  onPage: (page: number, pageCount: number) => void,
): Promise<ScanResult> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ScanReply>): void => {
      if ("scans" in data) resolve(data);
      else onPage(data.page, data.pageCount);
    };
    worker.onerror = (): void => reject(new Error(words().scannerStopped));
  });
}
