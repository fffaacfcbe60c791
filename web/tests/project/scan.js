import assert from "node:assert/strict";
import { test } from "node:test";
import { check, convert, GarnsError, read, repair } from "garns";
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
