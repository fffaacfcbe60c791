// Fetches the scanner when a picture first needs it, and runs it in a worker.

import { errorMessage } from "./dom";
import { compileModule, fetchOnce, toWorkerAddress } from "./loading";
import type { ScanReply, ScanRequest, ScanResult } from "./scan-worker";
import { state, words } from "./state";
import type { Task } from "./tasks";

/** The scanner's module, and an address in memory from which its worker can be started. */
let scanner: [module: WebAssembly.Module, address: string] | undefined;

/** Throws if the scanner cannot be loaded or run, or as soon as `stopped` is rejected. */
export async function scanPicture(
  bytes: Uint8Array,
  source: string,
  task: Task,
  stopped: Promise<never>,
): Promise<ScanResult> {
  task.show(words().loadingScanner);
  let worker: Worker | undefined;
  try {
    scanner ??= await Promise.race([loadScanner(), stopped]);
    const [module, address] = scanner;
    worker = new Worker(address, { type: "module" });
    worker.postMessage({ scanner: module, bytes, source, lang: state.lang } satisfies ScanRequest);
    const result = resultOf(worker, (page, pageCount) => {
      task.show(
        words().scanning(source, page, pageCount),
        pageCount > 1 ? (page - 1) / pageCount : undefined,
      );
    });
    return await Promise.race([result, stopped]);
  } finally {
    // WebAssembly memory never shrinks, so the worker is ended to free what a large picture took.
    worker?.terminate();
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
