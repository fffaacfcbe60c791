import assert from "node:assert/strict";
import { test } from "node:test";
import * as garns from "garns";

const SOUND = ".2.43.....4..3.1";
const KILLER = "2\n. . . 4\n. . . .\n. . . .\n. . . .\ncage 5 r1c1 r1c2";
const codes = (findings) => findings.map(({ code }) => code);

test("check takes text, bytes, arrays and boards, and places findings only in text", () => {
  const text = "1..1............";
  const board = garns.parse(text);
  for (const source of [text, new TextEncoder().encode(text).buffer, board]) {
    assert.equal(garns.check(source).findings[0].column, 4);
  }
  for (const source of [board.clues, board.clues.with(1, [null, 0, 0, 0]), { ...board }]) {
    const [finding] = garns.check(source).findings;
    assert.deepEqual([finding.code, finding.column], ["r1,4", null]);
    assert.deepEqual(finding.unit, { kind: "row", number: 1 });
  }
  assert.match(garns.check(text, { lang: "es" }).findings[0].message, /la fila 1/);
  assert.equal(garns.check("..343412..434321", { unique: true }).status, "ambiguous");
});

test("read goes on past a board that cannot be read", () => {
  const text = "1\n1\n\n2\n1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1\ncage 3 r9c9\n\n1\n.";
  assert.throws(() => [...garns.read(text)], { name: "GarnsError", kind: "input", line: 6 });
  const lines = [];
  const boards = [...garns.read(text, { onError: ({ line }) => lines.push(line) })];
  assert.deepEqual([boards.length, lines], [2, [6]]);
});

test("symmetry is restored only on request", () => {
  const line = ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";
  const [{ row, col }] = garns.audit(line).redundant;
  const sound = [...line].with(9 * (row - 1) + col - 1, ".").join("");
  assert.equal(garns.repair(sound).clear, false);
  const restored = garns.repair(sound, { restoreSymmetry: true });
  assert.ok(restored.clear);
  assert.deepEqual(restored.suggestions[0].board, garns.parse(line));
});

test("a damaged board is checked and repaired, and never taken for whole", () => {
  const board = garns.parse(SOUND.replace("4..3", "A..3"));
  assert.deepEqual(codes(garns.check(board).findings), ["e3,3"]);
  assert.deepEqual(garns.repair(board).suggestions[0].board, garns.parse(SOUND));
  assert.throws(() => garns.solve(board), /r3c3, `A` is not a value/);
  for (const copy of [{ ...board }, JSON.stringify(board)]) {
    assert.deepEqual(codes(garns.check(copy).findings), ["e3,3"]);
  }
  assert.ok(garns.check({ ...board, damage: null }).valid);
});

test("one cell, and the live board", () => {
  assert.deepEqual(garns.checkCell("1..1............", "r1c1").failed, ["row"]);
  assert.ok(garns.checkCell("1..1............", { row: 1, col: 1 }, { rules: ["box"] }).valid);
  const live = new garns.LiveBoard(SOUND);
  assert.deepEqual(live.candidates("r1c1"), [1]);
  assert.deepEqual(live.clashes("r1c1", 4)[0].cells, [{ row: 1, col: 4 }]);
  assert.deepEqual(codes(live.setEntry("r1c1", 4).appeared), ["r1,4"]);
  assert.equal(live.cells(live.findings[0].unit).length, 4);
  assert.deepEqual(codes(live.setClue("r1c1", 1).vanished), ["r1,4"]);
  assert.equal(live.board.clues[0][0], 1);
});

test("cages", () => {
  assert.deepEqual(garns.explainCombinations(7, 3).inEvery, [1, 2, 4]);
  assert.deepEqual(garns.cageFits(KILLER, "r1c1")[0].combinations, [[2, 3]]);
  assert.throws(() => garns.combinations(2000, 40, { max: 100 }), { kind: "limit" });
});

test("solve, audit, generate and convert", () => {
  assert.equal(garns.solve(SOUND).solution.flat().join(""), "1234341221434321");
  assert.equal(garns.countSolutions(garns.emptyBoard({ size: 4 }), { limit: 1000 }), 288);
  assert.equal(garns.countSolutions(garns.emptyBoard(), { limit: 1e15, timeout: 0 }), null);
  assert.equal(garns.audit("..343412..434321").add.length, 1);
  const options = { box: [3, 2], symmetry: "mirror", seed: 7 };
  assert.deepEqual(garns.generate(options), garns.generate(options));
  assert.ok(garns.audit(garns.generate(options)).symmetries.includes("mirror"));
  const killer = garns.parse(KILLER);
  assert.deepEqual(garns.parse(garns.convert(killer, "fpuzzles")).cages, killer.cages);
  assert.deepEqual(garns.parse(JSON.stringify(killer)), killer);
  assert.throws(() => garns.convert(killer, "line"), { kind: "loss" });
});

test("hint, explain and rate", () => {
  const small = "123....2.1..4...";
  assert.deepEqual(garns.hint(small).steps[0].place, [{ row: 1, col: 4, value: 4 }]);
  assert.deepEqual(garns.hint(small, { level: "where" }).steps, []);
  assert.equal(garns.hint(garns.withAttempt(small, "......4.........")).status, "mistake");
  assert.equal(garns.explain(small).steps.length, 10);
  const played = garns.withAttempt(small, garns.solve(small).solution);
  assert.equal(garns.explain(played, { fromEntries: true }).steps.length, 0);
  assert.match(garns.walkthrough(small, { lang: "es" }), /así que r1c4 es 4/);
  assert.equal(garns.rate(garns.generate({ difficulty: "medium", seed: 1 })).grade, "medium");
  assert.equal(garns.rate("..343412..434321").status, "unsound");
});

test("a puzzle for practice needs its technique, and can start at that step", () => {
  assert.ok(garns.techniques().some(({ name }) => name === "naked-pair"));
  const puzzle = garns.generate({ technique: "naked-pair", seed: 1 });
  const position = garns.practice(puzzle, "naked-pair");
  assert.equal(garns.hint(position).steps[0].technique, "naked-pair");
  assert.deepEqual(garns.generate({ technique: "naked-pair", atStep: true, seed: 1 }), position);
  assert.equal(garns.practice(puzzle, "swordfish"), null);
});

test("bad input throws an Error with the library's message, and nothing wraps around", () => {
  const live = new garns.LiveBoard(SOUND);
  for (const [call, message] of [
    [() => garns.check(""), /empty/],
    [() => garns.check("", { lang: "es" }), /vacía/],
    [() => garns.check(SOUND, { lang: "fr" }), /en, es/],
    [() => garns.check(undefined), /not a board/],
    [() => garns.check(`${SOUND}\n${SOUND}`), /board/],
    [() => live.setEntry("r1c1", 5), /5 is not a value from 1 to 4/],
    [() => live.setEntry("r1c1", 65_537), /`value`/],
    [() => live.setEntry("r1c1", Number.NaN), /`value`/],
    [() => live.setEntry({ row: 0, col: 1 }, 1), /off the 4 × 4 board/],
    [() => live.setEntry("r1c2", 1), /clue/],
    [() => garns.convert({ ...live.board, unchecked: ["arrow"] }, "fpuzzles"), /arrow/],
    [() => garns.parse({ ...live.board, cages: [{ cells: ["r9c9"] }] }), /^r9c9 is off/],
    [() => garns.combinations(-1, 2), /`sum`/],
  ]) {
    assert.throws(
      call,
      (error) => error instanceof garns.GarnsError && message.test(error.message),
    );
  }
});

test("read starts anywhere and gives labels, and revise puts a board back in its file", () => {
  const text = `${SOUND} first\n${SOUND.replace("4", "S")} second\n`;
  const boards = [...garns.read(text, { start: 1, labelsAsTitles: true })];
  assert.deepEqual(
    boards.map(({ title }) => title),
    ["second"],
  );
  assert.deepEqual(garns.revise(text, new Map([[1, SOUND]])), {
    text: `${SOUND} first\n${SOUND} second\n`,
    unwritten: [],
  });
  assert.deepEqual(garns.revise(text, [[0, KILLER]]), { text, unwritten: [0] });
});

test("twins share a canonical form, which can be written with other symbols", () => {
  const form = garns.canonical("3...........4..2");
  assert.deepEqual(form, garns.canonical("1..4...........2"));
  assert.equal(garns.convert(form, "line", { symbols: "A-D" }), ".......A.....B.C\n");
});

test("a puzzle becomes a link, a report and a book with sections", () => {
  assert.deepEqual(garns.parse(garns.convert(SOUND, "link")).clues, garns.parse(SOUND).clues);
  assert.match(garns.auditReport(SOUND), /clues that could go/);
  const warnings = [];
  const onWarning = (...warning) => warnings.push(warning);
  const pages = garns.book(
    { One: [SOUND, KILLER], Two: [garns.generate({ seed: 1 })] },
    { onWarning },
  );
  assert.deepEqual(
    pages.map((page) => page.match(/>(One|Two)</)[1]),
    ["One", "Two"],
  );
  assert.deepEqual(warnings, [["the puzzle has more than one solution", 2, true]]);
  assert.throws(() => garns.book([SOUND], { paper: "a0" }), garns.GarnsError);
});

test("a failure inside the engine is the error that is thrown", (context) => {
  const failure = new Error("the clock failed");
  const clock = context.mock.method(performance, "now", () => {
    throw failure;
  });
  assert.throws(() => garns.repair(SOUND), failure);
  assert.throws(() => garns.book([SOUND]), failure);
  assert.throws(() => garns.archive({ "a.txt": SOUND }), failure);
  clock.mock.restore();
  assert.equal(garns.solve(SOUND).status, "unique");
});
