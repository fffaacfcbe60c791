import assert from "node:assert/strict";
import { test } from "node:test";
import * as garns from "garns";

const AMBIGUOUS = "2\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\nrules: r1c1 is odd.";
const ignoreProse = true;

test("several solutions are unknown unless the prose is ignored", () => {
  for (const judge of [garns.solve, garns.audit, garns.check]) {
    const { status, checkedStatus, caveat } = judge(AMBIGUOUS, { unique: true });
    assert.deepEqual([status, checkedStatus], ["unknown", "ambiguous"]);
    assert.match(caveat, /more than one solution$/);
    assert.equal(judge(AMBIGUOUS, { unique: true, ignoreProse }).status, "ambiguous");
  }
  assert.equal(garns.countSolutions(AMBIGUOUS), null);
  assert.equal(garns.countSolutions(AMBIGUOUS, { ignoreProse }), 2);
});

test("a board with prose is neither repaired nor rearranged", () => {
  const { clues } = garns.parse(AMBIGUOUS);
  assert.equal(garns.repair(AMBIGUOUS).status, "unknown");
  assert.equal(garns.repair(AMBIGUOUS, { ignoreProse }).status, "damaged");
  assert.deepEqual(garns.canonical(AMBIGUOUS).clues, clues);
  assert.notDeepEqual(garns.canonical(AMBIGUOUS, { ignoreProse }).clues, clues);
});
