// Reads one picture or PDF, off the page's thread.

import type { Lang } from "garns";
import { scanPages, scansOf } from "../package/dist/scan/pages.js";
import { initSync, type Page } from "../package/dist/scanner.js";
import { upTo } from "./cells";
import { errorMessage } from "./dom";
import type { SavedScan, UnreadPart } from "./scans";

export interface ScanRequest {
  scanner: WebAssembly.Module;
  bytes: Uint8Array;
  source: string;
  lang: Lang;
}

export interface ScanResult {
  scans: SavedScan[];
  unread: UnreadPart[];
}

export type ScanReply = { page: number; pageCount: number } | ScanResult;

function reply(message: ScanReply): void {
  postMessage(message);
}

/** The library starts the message of a page's failure with that page. */
const PAGE_PREFIX = /^\S+ \d+: /;

addEventListener(
  "message",
  ({ data: { scanner, bytes, source, lang } }: MessageEvent<ScanRequest>) => {
    initSync({ module: scanner });
    const { scans, unread }: ScanResult = { scans: [], unread: [] };
    let page: number | null = null;
    let pageCount = 0;
    const options = {
      lang,
      onError: (error: Error): void => {
        const message = errorMessage(error);
        const isOfPage = PAGE_PREFIX.test(message);
        unread.push({
          source,
          page: isOfPage ? page : null,
          reason: { [lang]: message.replace(PAGE_PREFIX, "") },
        });
      },
      onPage: (number: number, count: number): void => {
        [page, pageCount] = [number, count];
        reply({ page, pageCount });
      },
    };
    for (const { scan, isReadable } of scanPages(bytes, options, collect)) {
      const { en, es } = scan.reason;
      if (isReadable) scans.push({ ...scan, source });
      else unread.push({ source, page: scan.page, reason: { en: en ?? "", es: es ?? "" } });
    }
    // A page that is out of focus shows no grid at all, just as a page of text does.
    const seen = new Set([...scans, ...unread].map((part) => part.page));
    const blank = seen.has(null) ? [] : upTo(pageCount).filter((number) => !seen.has(number));
    unread.push(...blank.map((number) => ({ source, page: number, reason: {} })));
    reply({ scans, unread: unread.sort((a, b) => (a.page ?? 0) - (b.page ?? 0)) });
  },
);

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
