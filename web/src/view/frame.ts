// The library's picture of the empty board: its lines, its cages and its variant rules.

import { type Board, convert } from "garns";
import { state } from "../state";

/** The picture's margin is wider than this only where clues stand outside the board. */
const PLAIN_MARGIN = 12;

export interface Frame {
  /** The width of the board, in the units of its parts. */
  width: number;
  hasOutsideClues: boolean;
  /** The parts of the drawing. They hold no user's text. */
  parts: Element[];
  /** The rules in words, in the page's language. */
  legend: string;
}

let last: { key: string; frame: Frame } | null = null;

/** The frame of a board. The same object is returned until the rules or the language change. */
export function frameOf({
  size,
  box,
  regions,
  layout,
  diagonals,
  cages,
  variants,
  clues,
}: Board): Frame {
  const blank = clues.map((row) => row.map(() => 0));
  const board = JSON.stringify({
    size,
    box,
    regions,
    layout,
    diagonals,
    cages,
    variants,
    clues: blank,
  });
  const key = state.lang + board;
  if (last?.key !== key)
    last = { key, frame: takeApart(convert(board, "svg", { lang: state.lang })) };
  return last.frame;
}

function takeApart(svg: string): Frame {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  const drawing = picture.querySelector("g") as SVGGElement;
  const margin = drawing.transform.baseVal.getItem(0).matrix.e;
  const { width } = (picture.querySelector("svg") as SVGSVGElement).viewBox.baseVal;
  return {
    width: width - 2 * margin,
    hasOutsideClues: margin > PLAIN_MARGIN,
    parts: [...drawing.children],
    legend: [...picture.querySelectorAll(".legend")].map((line) => line.textContent).join(" "),
  };
}
