// The page never changes or loses a user's work unasked.

import { example, expect, newTab, test, violations } from "./desk.js";

const PUZZLE = "123....2.1..4...";
const SOLUTION = "1234341221434321";

function marksOf(desk, row, col) {
  return desk.cell(row, col).locator(".marks");
}

test("no key reaches the board under a dialog, even one that has lost the focus", async ({
  desk,
  page,
}) => {
  await desk.open(PUZZLE);
  await desk.type(1, 4, "4");
  for (const _ of [1, 2]) {
    await expect(await desk.myPuzzles()).toHaveCount(1);
    await page.evaluate(() => document.activeElement.blur());
    await desk.press("Delete", "3", "Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await desk.line()).toBe("1234...2.1..4...");
  }
});

test("playing never alters a file's solution", async ({ desk }) => {
  const file = `puzzle,solution\n${PUZZLE},${SOLUTION}\n`;
  await desk.open();
  await desk.openFiles({ "set.csv": file });
  await desk.button("Clear entries").click();
  await desk.type(1, 4, "4");
  expect((await desk.downloaded("Save file")).text).toBe(file);
  await expect(desk.notice).toContainText("not written to the file");
});

test("a solution that is erased and filled in wrongly is not saved", async ({ desk }) => {
  const file = `puzzle,solution\n${PUZZLE},${SOLUTION}\n`;
  await desk.open();
  await desk.openFiles({ "set.csv": file });
  await desk.cell(1, 4).click();
  await desk.press("Delete");
  await desk.type(1, 4, String((Number(SOLUTION[3]) % 9) + 1));
  expect((await desk.downloaded("Save file")).text).toBe(file);
  await expect(desk.notice).toContainText("not written to the file");
});

test("the marks that a wrong digit erased come back, also after a reload", async ({ desk }) => {
  await desk.open(PUZZLE);
  await desk.mode("Marks");
  await desk.button("Fill in marks").click();
  await desk.type(3, 3, "2");
  const all = () =>
    desk.page
      .locator(".marks")
      .evaluateAll((groups) => groups.map(({ dataset }) => dataset.values));
  const before = await all();
  await desk.mode("Entries");
  await desk.type(3, 4, "3");
  expect(await all()).not.toEqual(before);
  await desk.reload();
  await desk.type(3, 4, "4");
  await desk.press("Delete");
  expect(await all()).toEqual(before);
});

test("quick marks on a large board are all kept", async ({ desk }) => {
  await desk.open(`1${".".repeat(255)}`);
  await desk.mode("Marks");
  await desk.type(2, 5, "58912");
  await expect(marksOf(desk, 2, 5)).toHaveAttribute("data-values", "5,8,9,12");
  const size = await marksOf(desk, 2, 5).evaluate((marks) =>
    Number.parseFloat(getComputedStyle(marks).fontSize),
  );
  expect(size).toBeGreaterThan(11);
});

test("a clue that is added replaces an entry", async ({ desk, page }) => {
  await desk.open(example("ambiguous"));
  await desk.type(1, 1, "3");
  await desk.button("Apply").first().click();
  await expect(desk.cell(1, 1)).toHaveAccessibleName(/^clue/);
  expect(JSON.parse(await desk.exported("json")).entries).toBeUndefined();
  await expect(page.locator("#findings li")).toHaveCount(0);
});

test("saving goes on after another tab has deleted the database", async ({
  desk,
  page,
  context,
}) => {
  await desk.open();
  await desk.openFiles({ "two.txt": `${PUZZLE}\n${SOLUTION}\n` });
  const other = await context.newPage();
  await other.goto("/icon.svg");
  await other.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB.deleteDatabase("garns").addEventListener("success", resolve),
      ),
  );
  await desk.type(1, 4, "4");
  await expect(await desk.myPuzzles()).toHaveCount(1);
  await expect(page.locator("#unsaved")).toBeHidden();
  const tab = await newTab(context);
  await expect(tab.page.locator("#board-total")).toHaveText("of 2");
  expect(await tab.line()).toBe("1234...2.1..4...");
});

test("My puzzles is renamed, backed up, and restored in another browser", async ({
  desk,
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.hasAsked = true;
    };
  });
  await desk.open();
  await page.locator("#file").setInputFiles("../examples/page.jpg");
  await expect(page.locator("#picture-card")).toBeVisible();
  await desk.paste(PUZZLE);
  await desk.type(1, 4, "4");
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  const works = await desk.myPuzzles();
  await expect(works).toContainText(["1 of 10 filled in", "Board 1 of 2"]);
  await expect(works.locator("canvas")).toHaveCount(2);
  await desk.button("Rename page.jpg").click();
  await page.keyboard.type("May issue\n");
  await expect(works.first()).toContainText("May issue");
  expect(await violations(page)).toEqual([]);
  const { name, text } = await desk.downloaded("Back up all");

  const other = await newTab(await browser.newContext());
  const restored = await other.myPuzzles();
  const restore = (contents) =>
    other.page
      .locator("[name=backup]")
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });
  await restore(text.slice(0, -9));
  await expect(other.page.getByRole("dialog")).toContainText("not a whole backup");
  await restore(text);
  await expect(restored).toHaveCount(2);
  await restore(text);
  await expect(other.page.getByRole("dialog")).toContainText("Restored: 0. Already here: 2.");
  await other.reload();
  await (await other.myPuzzles()).filter({ hasText: "May issue" }).click();
  await expect(other.page.locator("#close-up")).not.toHaveJSProperty("naturalWidth", 0);
});

test("a backup says so if it lacks the puzzles that could not be read", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.paste(PUZZLE);
  await desk.reload();
  await expect(await desk.myPuzzles()).toHaveCount(2);
  await page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  const { name, text } = await desk.downloaded("Back up all");
  expect(name).toMatch(/-partial.json$/);
  expect(JSON.parse(text).works).toHaveLength(1);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("only the puzzles opened in this tab");
  await desk.press("Escape");
  await expect(await desk.myPuzzles()).toHaveCount(1);
  await expect(dialog).toContainText("only the puzzles opened in this tab");
});

test("Restore tells apart two files that differ only in a later board", async ({ desk, page }) => {
  await desk.open();
  await desk.openFiles({ "two.txt": `${PUZZLE}\n${SOLUTION}\n` });
  const works = await desk.myPuzzles();
  const backup = JSON.parse((await desk.downloaded("Back up all")).text);
  const [{ work, source }] = backup.works;
  const bytes = { base64: btoa(`${PUZZLE}\n.2.43.....4..3.1\n`) };
  backup.works.push({ work, source: { ...source, bytes } });
  const buffer = Buffer.from(JSON.stringify(backup));
  await page
    .locator("[name=backup]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("dialog")).toContainText("Restored: 1. Already here: 1.");
  await expect(works).toHaveCount(2);
});

test("a link says where the earlier puzzle went, Back returns to it, and the link resumes", async ({
  desk,
  page,
}) => {
  await desk.open(example("valid"));
  const earlier = await desk.line();
  await page.goto("about:blank");
  await desk.open(PUZZLE);
  await expect(desk.notice).toContainText("“A sound puzzle” is in My puzzles");
  await desk.type(1, 4, "4");
  await page.goBack();
  await expect.poll(() => desk.line()).toBe(earlier);

  await desk.open(PUZZLE);
  await expect(desk.notice).toContainText("You have opened this link before");
  expect(await desk.line()).toBe("1234...2.1..4...");
  await desk.button("Start afresh").click();
  expect(await desk.line()).toBe(PUZZLE);
  await page.goBack();
  await expect.poll(() => desk.line()).toBe(earlier);
});

test("the bar and the findings agree about mistakes, in entries and in marks", async ({
  desk,
  page,
}) => {
  await desk.open();
  await desk.openFiles({ "two.txt": `${PUZZLE}\n.2.43.....4..3.1\n` });
  const [survey, findings] = [page.locator("#survey"), page.locator("#findings li")];
  await desk.mode("Marks");
  await desk.type(2, 1, "4");
  await expect(survey).toContainText("2 boards: 0 faulty");
  await page.getByRole("switch", { name: "Show my mistakes" }).click();
  await desk.reload();
  await expect(findings).toHaveText(/r2c1 the marks lack/);
  await expect(survey).toContainText("2 boards: 1 faulty");
  await desk.type(2, 1, "3");
  await expect(findings).toHaveCount(0);
  await expect(survey).toContainText("2 boards: 0 faulty");
});
