// Reads one picture or PDF, off the page's thread.

import type { Lang } from "garns";
import { scanPages, scansOf } from "../package/dist/scan/pages.js";
import { initSync, type Page } from "../package/dist/scanner.js";
import { errorMessage } from "./dom";
import type { SavedScan } from "./scans";

export interface ScanRequest {
  scanner: WebAssembly.Module;
  bytes: Uint8Array;
  lang: Lang;
}

export interface ScanResult {
  scans: SavedScan[];
  /** Why a board, a page or the whole file could not be read. */
  failures: { page?: number; reason: string }[];
}

export type ScanReply = { page: number; pageCount: number } | ScanResult;

function reply(message: ScanReply): void {
  postMessage(message);
}

addEventListener("message", ({ data: { scanner, bytes, lang } }: MessageEvent<ScanRequest>) => {
  initSync({ module: scanner });
  const result: ScanResult = { scans: [], failures: [] };
  let hasPages = false;
  const options = {
    lang,
    onError: (error: Error): unknown => result.failures.push({ reason: errorMessage(error) }),
    onPage: (page: number, pageCount: number): void => {
      hasPages = pageCount > 1;
      reply({ page, pageCount });
    },
  };
  for (const { scan, isReadable } of scanPages(bytes, options, collect)) {
    const page = hasPages ? scan.page : undefined;
    if (isReadable) result.scans.push(scan);
    else result.failures.push({ page, reason: scan.reason[lang] ?? "" });
  }
  reply(result);
});

/** Words are kept in both languages, since the user may switch at any time. */
function collect(source: Page): { scan: SavedScan; isReadable: boolean }[] {
  const spanish = scansOf(source, "es");
  return scansOf(source, "en").map((english, index) => {
    const { board, page, doubtful, changed, answer, likelihoods } = english;
    const reason = { en: english.reason, es: spanish[index]?.reason ?? null };
    const markings = { en: english.unread, es: spanish[index]?.unread ?? [] };
    const closeUp = source.closeUp(index) as Uint8Array<ArrayBuffer>;
    return {
      scan: { board, page, doubtful, changed, answer, likelihoods, reason, markings, closeUp },
      isReadable: english.status !== "unreadable",
    };
  });
}
