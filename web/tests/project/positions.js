import assert from "node:assert/strict";
import { test } from "node:test";
import * as garns from "garns";

const SOUND = ".2.43.....4..3.1";

test("marks are plain data, which only a marked board has", () => {
  const plain = garns.parse(SOUND);
  assert.ok(!("marks" in plain));
  const board = garns.parse({ ...plain, marks: { r1c3: [3, 1] } });
  assert.deepEqual(board.marks, { r1c3: [1, 3] });
  assert.deepEqual(garns.parse(garns.convert(board, "sized")), board);
  assert.deepEqual(new garns.LiveBoard(board).board, board);
  assert.throws(() => garns.parse({ ...plain, marks: { r1c3: [5] } }), garns.GarnsError);
});

test("marks are filled in, and erased around a digit", () => {
  const filled = garns.fillMarks(SOUND);
  assert.deepEqual(filled.marks.r1c3, [1, 3]);
  const played = { ...filled, entries: filled.entries.with(0, [1, 0, 0, 0]) };
  assert.deepEqual(garns.eraseMarksAround(played, "r1c1").marks.r1c3, [3]);
});

test("an attempt is laid over its puzzle", () => {
  const position = garns.withAttempt(SOUND, "12.2............");
  assert.deepEqual(position.entries[0], [1, 0, 0, 2]);
  assert.equal(garns.check(position).findings.at(-1).code, "w1,4");
  assert.throws(() => garns.withAttempt(SOUND, ".".repeat(81)), /9 × 9/);
  assert.throws(() => garns.withAttempt(SOUND, "1.S............."), { line: 1, column: 3 });
});

test("a live board says when it is solved", () => {
  const live = new garns.LiveBoard("123434122143432.");
  assert.equal(live.isSolved, false);
  live.setEntry("r4c4", 1);
  assert.equal(live.isSolved, true);
});
