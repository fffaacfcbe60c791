import assert from "node:assert/strict";
import { test } from "node:test";
import * as garns from "garns";

const EMPTY = `2\n${". . . .\n".repeat(4)}`;
const BULB_TO_TIP = [1, 2, 3].map((col) => ({ row: 1, col }));

test("a thermometer is read, written, checked, solved and audited", () => {
  const board = garns.parse(`${EMPTY}thermo r1c1 r1c2 r1c3`);
  assert.deepEqual(board.variants, [{ kind: "thermometer", cells: BULB_TO_TIP, values: [] }]);
  assert.deepEqual(garns.parse(JSON.stringify(board)), board);
  const variants = [{ kind: "thermometer", cells: ["r1c1", "r1c2", "r1c3"] }];
  assert.deepEqual(garns.parse({ ...garns.parse(EMPTY), variants }), board);
  // One order in six of the first three digits rises.
  assert.equal(garns.countSolutions(board, { limit: 1000 }), 288 / 6);

  const live = new garns.LiveBoard(board);
  live.setClue("r1c1", 2);
  live.setClue("r1c2", 1);
  const [finding] = live.findings;
  assert.deepEqual([finding.rule, finding.code, finding.unit], ["variant", "v1,1", null]);
  assert.ok(garns.checkCell(live.board, "r1c2").failed.includes("variant"));
  assert.deepEqual(garns.audit(live.board).conflictVariants, [1]);
});

test("anti-knight is read, written, checked and solved", () => {
  const board = garns.parse({ ...garns.parse(EMPTY), variants: [{ kind: "anti-knight" }] });
  assert.deepEqual(board.variants, [{ kind: "anti-knight", cells: [], values: [] }]);
  assert.match(garns.convert(board, "sized"), /^anti-knight$/m);
  assert.throws(() => garns.convert(board, "line"), { kind: "loss" });

  const live = new garns.LiveBoard(board);
  live.setClue("r1c1", 1);
  const [finding] = live.setClue("r2c3", 1).appeared;
  assert.deepEqual([finding.code, finding.related], ["v1,1", [{ row: 2, col: 3 }]]);
  assert.equal(garns.solve(live.board).status, "unsolvable");
});
