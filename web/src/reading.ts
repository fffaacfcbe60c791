// Makes works of texts, files and pictures.

import { convert } from "garns";
import { isPicture } from "../package/dist/engine.js";
import { Collection } from "./collection";
import { errorMessage } from "./dom";
import { textIn } from "./link";
import { printedBoards, settledBy, whyUnread } from "./publication";
import { Runner } from "./runner";
import type { ScanResult } from "./scan-worker";
import { scanPicture } from "./scanning";
import { state, words } from "./state";
import { isBackup, restore } from "./storage/backup";
import { Task } from "./tasks";
import { Work } from "./work";

const FILE_MEGABYTES = 256;
/**
 * A larger file is refused if its first this many bytes hold no board, since searching all of it
 * would freeze the page.
 */
const PROBED_BYTES = 2_000_000;
/** This many bytes tell a picture from a text. */
const HEAD_BYTES = 1024;
/** Further failures of pictures that gave no board are only counted. */
const FAILURES_LISTED = 5;

/** A new work, and what there is to say about the boards that it cannot show. */
export interface Opened {
  work: Work;
  notice: string;
}

/** Throws if the text holds no board that the page can show. */
export function readText(text: string): Opened {
  return readBytes(new TextEncoder().encode(textIn(text) ?? text), null);
}

/**
 * Each text becomes a work. All the pictures become one, since a puzzle's answer may be in another of them.
 * `remarks` say what went wrong, and what a backup held. It never throws, so a file that has been read is
 * kept whatever fails or is stopped after it.
 */
export async function readFiles(files: File[]): Promise<{ opened: Opened[]; remarks: string[] }> {
  const [opened, remarks, pictures]: [Opened[], string[], ScanResult[]] = [[], [], []];
  const stop = new Error(words().stopped);
  let task!: Task;
  const stopped = new Promise<never>((_, reject) => {
    task = new Task(words().working, () => reject(stop));
  });
  for (const [nth, file] of files.entries()) {
    try {
      const bytes = await Promise.race([contentsOf(file), stopped]);
      if (isPicture(bytes.subarray(0, HEAD_BYTES)))
        pictures.push(await scanPicture(bytes, distinctName(files, nth), task, stopped));
      else if (isBackup(bytes)) remarks.push(await restore(bytes));
      else opened.push(readBytes(bytes, file.name));
    } catch (error) {
      if (error === stop) {
        remarks.push(words().stoppedOpening(file.name, files.length - nth - 1));
        break;
      }
      remarks.push(words().cannotReadFile(file.name, errorMessage(error)));
    }
  }
  let scans = pictures.flatMap((it) => it.scans);
  const unread = pictures.flatMap((it) => it.unread);
  if (scans.length > 1) {
    task.show(words().pairing);
    try {
      scans = await settled({ scans, unread }, stopped);
    } catch {
      remarks.push(words().doubtsNotSettled);
    }
  }
  task.end();
  try {
    if (scans.length === 0) remarks.push(...failures(unread));
    else opened.unshift({ work: workOf({ scans, unread }), notice: "" });
  } catch (error) {
    remarks.push(errorMessage(error));
  }
  return { opened, remarks };
}

/** The scans without the doubts that their answers settle. Throws as soon as `stopped` is rejected. */
async function settled(result: ScanResult, stopped: Promise<never>): Promise<ScanResult["scans"]> {
  const [work, runner] = [workOf(result), new Runner()];
  try {
    const archive = runner.run("archiveOf", printedBoards(work, state.lang), state.lang);
    return settledBy(await Promise.race([archive, stopped]), result.scans);
  } finally {
    runner.close();
    work.collection?.close();
  }
}

async function contentsOf(file: File): Promise<Uint8Array> {
  if (file.size > FILE_MEGABYTES * 1e6) throw new Error(words().fileTooLarge(FILE_MEGABYTES));
  const contents = await file.arrayBuffer().catch(() => null);
  if (!contents) throw new Error(words().fileUnreadable);
  return new Uint8Array(contents);
}

/** A file's name, numbered if an earlier file has it too, as photos from a phone often do. */
function distinctName(files: File[], nth: number): string {
  const name = files[nth]?.name ?? "";
  return files.findIndex((file) => file.name === name) === nth ? name : `${name} (${nth + 1})`;
}

function failures(unread: ScanResult["unread"]): string[] {
  const listed = unread.slice(0, FAILURES_LISTED).map((part) => {
    const reason = whyUnread(part, state.lang);
    const hasPages = part.page !== null && unread.some(({ page }) => (page ?? 1) > 1);
    return words().cannotReadFile(
      part.source,
      hasPages ? words().onPage(part.page ?? 1, reason) : reason,
    );
  });
  return unread.length > FAILURES_LISTED
    ? [...listed, words().andMore(unread.length - FAILURES_LISTED)]
    : listed;
}

/** The boards of pictures are stored as text in the sized format, which can hold any later edit. */
function workOf({ scans, unread }: ScanResult): Work {
  const [first = "", ...others] = new Set([...scans, ...unread].map(({ source }) => source));
  const text = scans.map(({ board }) => convert(board, "sized")).join("\n");
  const { work } = readBytes(
    new TextEncoder().encode(text),
    others.length > 0 ? `${first} +${others.length}` : first,
  );
  return Object.assign(work, { scans, unread });
}

/** Throws if `bytes` hold no board that the page can show. */
function readBytes(bytes: Uint8Array, fileName: string | null): Opened {
  if (bytes.length > PROBED_BYTES) {
    readBytes(bytes.subarray(0, PROBED_BYTES), null).work.collection?.close();
  }
  const collection = new Collection(bytes);
  const { found, refusals } = collection.seek(0, 1, state.lang);
  if (!found) throw new Error(refusals[0]?.reason);
  return { work: new Work(found, collection, fileName), notice: words().passedOver(refusals) };
}
