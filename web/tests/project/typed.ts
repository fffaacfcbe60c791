import { type Board, check, convert, GarnsError, LiveBoard, parse, repair } from "garns";
import { type Scan, scan } from "garns/scan";

const board: Board = parse("1...............");
export const codes: string[] = check(board).findings.map((finding) => finding.code);
export const appeared: number = new LiveBoard(board).setEntry("r1c2", 1).appeared.length;
export const line: number | null = new GarnsError("why").line;
export const kinds = parse({ ...board, variants: [{ kind: "anti-knight" }] }).variants?.map(
  ({ kind }) => kind,
);
export const marks: readonly number[] | undefined = parse({ ...board, marks: { r1c2: [2, 3] } })
  .marks?.r1c2;

const scans: Scan[] = [...scan(new Uint8Array(), { onError: (error) => error.kind })];
export const repairs = scans.map(({ board, likelihoods }) => repair(board, { likelihoods }));

// @ts-expect-error There is no such format.
convert(board, "pdf");
