// Pairs the scanned boards of a work with their answers, as `garns archive` does.

import { type Archive, type ArchivedPuzzle, archive, emptyBoard, type Lang, parse } from "garns";
import type { Scan } from "../package/dist/messages.js";
import { toBase64 } from "./dom";
import { likelihoodsNow, openReason, type SavedScan, type UnreadPart } from "./scans";
import { WORDS } from "./words";
import type { Work } from "./work";

/** A board as `archive` takes it, with its position in the work. A part that is unread has none. */
type Printed = Scan & { source: string; position?: number };

export interface PlacedPuzzle extends ArchivedPuzzle {
  /** Its position in the work, and that of its answer. */
  position: number;
  answerPosition: number | undefined;
}

export type PlacedArchive = Omit<Archive, "puzzles"> & { puzzles: PlacedPuzzle[] };

/** The scans of a work with all of the user's changes. Only a report needs their pictures. */
export function printedBoards(work: Work, lang: Lang, withPictures = false): Printed[] {
  const source = work.fileName ?? "";
  const boards = work.scans.flatMap((scan, position) => {
    const { confirmed, decision } = work.notesAt(position);
    if (decision === "removed") return [];
    const board = work.edits.get(position) ?? scan.board;
    return {
      ...printed(scan.source ?? source, scan.page),
      position,
      board,
      doubtful: work.doubtsAt(position),
      reason: decision ? null : (openReason(scan, board)?.[lang] ?? null),
      likelihoods: likelihoodsNow(scan, board, confirmed),
      closeUp: withPictures ? `data:image/png;base64,${toBase64(scan.closeUp)}` : undefined,
    };
  });
  const unread = work.unread.filter((_, position) => !work.dismissed.includes(position));
  const parts = unread.map(
    (part): Printed => ({
      ...printed(part.source, part.page ?? 1),
      status: "unreadable",
      reason: whyUnread(part, lang),
    }),
  );
  return [...boards, ...parts];
}

export function whyUnread({ reason }: UnreadPart, lang: Lang): string {
  const say = WORDS[lang];
  return reason[lang] ?? (Object.keys(reason).length > 0 ? say.pageIsDamaged : say.pageHasNoGrid);
}

function printed(source: string, page: number): Printed {
  const lists = {
    corners: [],
    doubtful: [],
    changed: [],
    unread: [],
    remarks: [],
    likelihoods: [],
  };
  return {
    ...lists,
    source,
    page,
    board: emptyBoard({ size: 4 }),
    number: null,
    status: "sure",
    answer: false,
    reason: null,
  };
}

/** This runs in the worker. */
export function archiveOf(boards: Printed[], lang: Lang): PlacedArchive {
  const files: Record<string, Printed[]> = Object.create(null);
  for (const board of boards) files[board.source] = [...(files[board.source] ?? []), board];
  const positionOf = (source: string | null, index: number | null): number | undefined =>
    files[source ?? ""]?.[(index ?? 0) - 1]?.position;
  const result = archive(files, { lang, timeout: 5 });
  const puzzles = result.puzzles.map((puzzle) => ({
    ...puzzle,
    position: positionOf(puzzle.source, puzzle.index) ?? 0,
    answerPosition: positionOf(puzzle.answerSource, puzzle.answerIndex),
  }));
  return { ...result, puzzles };
}

/**
 * The scans, with the doubts settled that a puzzle and its answer settle for each other. An answer takes its
 * puzzle's regions, which it is often printed without.
 */
export function settledBy({ puzzles }: PlacedArchive, scans: readonly SavedScan[]): SavedScan[] {
  const settled = [...scans];
  for (const {
    position,
    answerPosition = -1,
    board,
    answer,
    doubtful,
    answerDoubtful,
  } of puzzles) {
    const [puzzle, printedAnswer] = [scans[position], scans[answerPosition]];
    if (!puzzle || !printedAnswer || !answer || puzzle === printedAnswer) continue;
    const { clues, box, regions } = board;
    settled[position] = { ...puzzle, doubtful, board: parse({ ...puzzle.board, clues }) };
    settled[answerPosition] = {
      ...printedAnswer,
      doubtful: answerDoubtful,
      reason: { en: null, es: null },
      board: parse({ ...printedAnswer.board, clues: answer, box, regions, unchecked: [] }),
    };
  }
  return settled;
}
