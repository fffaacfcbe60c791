import assert from "node:assert/strict";
import { test } from "node:test";
import { archive, check, convert, diff, GarnsError, read, repair, solve } from "garns";
import { scan } from "garns/scan";
import { Picture } from "./node_modules/garns/dist/scanner.js";
import { blotAt, grid, pdf, SOUND } from "./pdf.js";

const MISPRINTED = SOUND.replace("..3.2.6", "..3.2.3");

test("it reads each page, and keeps a misprint for repair to find", () => {
  const pages = [];
  const file = pdf(grid(SOUND), "", grid(MISPRINTED));
  const [first, last] = scan(file, { onPage: (page, count) => pages.push(`${page}/${count}`) });
  assert.deepEqual(pages, ["1/3", "2/3", "3/3"]);
  assert.deepEqual([first.page, first.status, last.page], [1, "sure", 3]);
  assert.equal(convert(first.board, "line").trim(), SOUND);
  assert.ok(Object.isFrozen(first.board));
  assert.equal(check(last.board).valid, false);
  const { suggestions } = repair(last.board, { likelihoods: last.likelihoods, top: 5 });
  assert.ok(suggestions.some(({ board }) => convert(board, "line").trim() === SOUND));
  assert.throws(() => repair(last.board, { likelihoods: [[1]] }), GarnsError);
});

test("an archive pairs a scanned puzzle with an answer in a text, and diff sees the change", () => {
  const answer = solve(SOUND).solution.flat().join("");
  const files = { "a.pdf": pdf(grid(MISPRINTED)), "b.txt": answer, "c.pdf": pdf("") };
  const { puzzles, errors, report } = archive(files, { scan });
  const [{ errata, mended, answerSource }] = puzzles;
  assert.deepEqual([errata.length, errata[0].in, errata[0].meant], [1, "puzzle", 6]);
  assert.deepEqual([convert(mended, "line").trim(), answerSource], [SOUND, "b.txt"]);
  assert.match(errors.join(), /^c.pdf: no Sudoku grid/);
  assert.match(report, /data:image\/png/);
  const compared = diff(SOUND, scan(files["a.pdf"]));
  assert.deepEqual([compared.same, compared.puzzles[0].cells], [false, [{ row: 1, col: 7 }]]);
  assert.throws(() => archive({ "a.pdf": files["a.pdf"] }), /garns\/scan/);
});

test("a blot puts its cell in doubt", () => {
  const [found] = scan(pdf(grid(SOUND) + blotAt(0)), { lang: "es" });
  assert.deepEqual([found.status, found.doubtful], ["doubtful", [{ row: 1, col: 1 }]]);
  assert.match(found.remarks.join(), /r1c1/);
});

test("a page that aborts the scanner costs only that page", (context) => {
  const scanPage = context.mock.method(Picture.prototype, "scanPage");
  scanPage.mock.mockImplementationOnce(() => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  const errors = [];
  const [found] = scan(pdf("", grid(SOUND)), { onError: (error) => errors.push(error.message) });
  assert.match(errors.join(), /^page 1 is damaged/);
  assert.equal(convert(found.board, "line").trim(), SOUND);
});

test("bad input is a GarnsError, which onError can take", () => {
  for (const file of [pdf(""), Buffer.from(SOUND), Buffer.from("%PDF-1.4 cut")]) {
    assert.throws(() => [...scan(file)], { name: "GarnsError", kind: "input" });
    const errors = [];
    assert.deepEqual([...scan(file, { onError: (error) => errors.push(error) })], []);
    assert.equal(errors.length, 1);
  }
  assert.throws(() => [...scan("page.jpg")], /bytes of a picture/);
  assert.throws(() => [...scan(pdf(""), { lang: "es" })], /cuadrícula/);
});

test("the functions for text point to it", () => {
  assert.throws(() => check(pdf("")), /garns\/scan/);
  assert.throws(() => [...read(pdf(""))], /garns\/scan/);
});
