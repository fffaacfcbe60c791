import { expect, test } from "./desk.js";

const FIRST = "cage 3 r1c1 r1c2";

test.beforeEach(async ({ desk }) => {
  await desk.open();
  await desk.mode("Cages");
  await desk.drag([1, 1], [1, 2]);
  await desk.press("3");
});

test("a drag after a sum starts the next cage", async ({ desk }) => {
  await desk.drag([1, 3], [1, 4]);
  await desk.press("9", "Enter");
  expect(await desk.cages()).toEqual([FIRST, "cage 9 r1c3 r1c4"]);
});

test("a drag away from a tapped cage makes another", async ({ desk }) => {
  await desk.press("Enter");
  await desk.cell(1, 1).click();
  await desk.drag([2, 1], [2, 2]);
  await desk.press("7", "Enter");
  expect(await desk.cages()).toEqual([FIRST, "cage 7 r2c1 r2c2"]);
});

test("Ctrl+click and Shift+arrow leave a saved cage alone", async ({ desk }) => {
  await desk.press("Enter");
  for (const col of [4, 5]) await desk.cell(3, col).click({ modifiers: ["Control"] });
  await desk.press("8", "Enter", "Shift+ArrowDown", "Shift+ArrowDown", "4", "Enter");
  expect(await desk.cages()).toEqual([FIRST, "cage 8 r3c4 r3c5", "cage 4 r4c5 r5c5"]);
});

test("taps near a saved cage leave it as it was", async ({ desk }) => {
  await desk.press("Enter");
  await desk.cell(1, 1).dblclick();
  await desk.cell(9, 9).click();
  await desk.cell(1, 1).click();
  for (const row of [2, 3]) await desk.cell(row, 1).click();
  await desk.press("7");
  await desk.cell(1, 1).click();
  for (const col of [4, 5]) await desk.cell(4, col).click({ modifiers: ["Control"] });
  await desk.press("8", "Enter");
  expect(await desk.cages()).toEqual([FIRST, "cage 7 r2c1 r3c1", "cage 8 r4c4 r4c5"]);
});

test("a sum never runs into the next one", async ({ desk }) => {
  await desk.press("Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowUp", "9");
  await desk.drag([6, 1], [6, 3]);
  await desk.press("6");
  await desk.cell(6, 3).click();
  await desk.press("5", "Control+z", "Control+y");
  expect(await desk.cages()).toEqual([FIRST, "cage 9 r2c2 r3c2", "cage 5 r6c1 r6c2"]);
});

test("a quick drag takes every cell, and going back gives them up", async ({ desk }) => {
  await desk.drag([4, 1], [4, 8], [4, 4], [6, 4]);
  expect(await desk.names(".picked")).toEqual(["r4c1", "r4c2", "r4c3", "r4c4", "r5c4", "r6c4"]);
});

test("a cage that loses a cell keeps the rest, and says so", async ({ desk }) => {
  await desk.drag([2, 2], [1, 2]);
  await desk.press("9", "Enter");
  await expect(desk.notice).toContainText("took r1c2 from another");
  expect(await desk.cages()).toEqual(["cage 3 r1c1", "cage 9 r1c2 r2c2"]);
});

test("a change of mode, or a reload, keeps a cage that was not saved", async ({ desk }) => {
  await desk.mode("Clues");
  await desk.mode("Cages");
  await desk.drag([5, 5], [5, 6]);
  await desk.mode("Entries");
  await desk.type(9, 9, "1");
  await desk.mode("Cages");
  await desk.cell(5, 7).click();
  await desk.press("6");
  await desk.reload();
  expect(await desk.cages()).toEqual([FIRST, "cage 6 r5c5 r5c6 r5c7"]);
});

test("a cage of five cells on a 4 × 4 gets the true reason", async ({ desk, page }) => {
  await desk.paste(".".repeat(16));
  await desk.mode("Cages");
  await desk.drag([1, 1], [1, 4], [2, 4]);
  await desk.press("Enter");
  await expect(page.locator("#fits")).toContainText("has only 4 to choose from");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger drags a cage, whose combinations are then in view", async ({ desk, page }) => {
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const points = await Promise.all(cells.map((cell) => desk.centre(...cell)));
      const touchPoints = points.map(([x, y]) => ({ x, y }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", [5, 5]);
    await touch("touchMove", [7, 5]);
    await touch("touchEnd");
    await desk.button("8").tap();
    await desk.button("Save").tap();
    await expect(page.locator("#cage-fits")).toHaveText("125, 134");
    await expect(page.locator("#cage-fits")).toBeInViewport({ ratio: 1 });
  });
});
