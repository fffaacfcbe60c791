import { example, expect, test } from "./desk.js";

const SOUND = ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";
const MISREAD = SOUND.replace("5", "S");
const AMBIGUOUS = SOUND.slice(0, 50).padEnd(81, ".");

/** Grids under their labels. The 7th is faulty, and the 30th has several solutions. */
function magazine(count, seventh = MISREAD) {
  const grids = Array.from({ length: count }, (_, index) => {
    const cells = { 6: seventh, 29: AMBIGUOUS }[index] ?? SOUND;
    const rows = cells.replaceAll(".", "0").match(/.{9}/g);
    return [`Grid ${String(index + 1).padStart(2, "0")}`, ...rows].join("\r\n");
  });
  return `Puzzles of 1986\r\n${grids.join("\r\n")}\r\n`;
}

test("a file is surveyed, and worked through by its faulty boards", async ({ desk, page }) => {
  await desk.open();
  await desk.openFiles({ "1986.txt": magazine(50) });
  await expect(page.locator("#survey")).toHaveText("50 boards: 1 faulty, 1 unsound");
  await desk.button("Next faulty board").click();
  await expect(page.locator("#title")).toHaveText("Grid 07");
  await desk.type(3, 5, "5");
  await expect(page.locator("#survey")).toHaveText("50 boards: 0 faulty, 1 unsound");
  await desk.button("Next faulty board").click();
  await expect(page.locator("#title")).toHaveText("Grid 30");

  await page.getByLabel("Board number").fill("42");
  await desk.press("Enter");
  await expect(page.locator("#title")).toHaveText("Grid 42");
  await page.getByLabel("Board number").fill("51");
  await desk.press("Enter");
  await expect(desk.notice).toHaveText("The file has no board “51”.");

  await desk.button("Export").click();
  await expect(page.getByRole("dialog")).toContainText("This is board 42 alone");
});

test("a large file and its mend survive a reload, and are saved whole", async ({ desk, page }) => {
  const text = magazine(1100);
  expect(text.length).toBeGreaterThan(110_000);
  await desk.open();
  await desk.openFiles({ "1986.sdk": text });
  await page.getByLabel("Board number").fill("7");
  await desk.press("Enter");
  await desk.button("Apply").first().click();
  await page.getByLabel("Board number").fill("1000");
  await desk.press("Enter");
  await desk.reload();
  await expect(page.locator("#position")).toHaveText("1000 of 1100");
  expect(await desk.downloaded("Save file")).toEqual({
    name: "1986.sdk",
    text: magazine(1100, SOUND),
  });
});

test("Save file names the changes that the format cannot hold", async ({ desk }) => {
  await desk.open();
  await desk.openFiles({ "two.txt": `${SOUND}\n${SOUND}\n` });
  await desk.cell(1, 1).click();
  await desk.press("Shift+ArrowRight", "9");
  expect((await desk.downloaded("Save file")).text).toBe(`${SOUND}\n${SOUND}\n`);
  await expect(desk.notice).toContainText("cannot hold your changes to board 1");
});

test("a column of solutions is mended, and never damaged", async ({ desk, page }) => {
  const row = (puzzle, solution) => `${puzzle},${solution}\n`;
  const [puzzle, solution] = ["0204300000400301", "1234341221434321"];
  const sound = `quizzes,solutions\n${row(puzzle, solution)}`;
  await desk.open();
  await desk.openFiles({ "set.csv": sound + row(puzzle, solution.replace("1", "4")) });
  await expect(page.locator("#solved")).toBeEmpty();
  await desk.mode("Clues");
  await desk.type(1, 1, "3");
  await desk.press("Delete");
  await desk.button("Clear entries").click();
  await expect(page.locator("#survey")).toHaveText("2 boards: 1 faulty, 0 unsound");
  await desk.button("Next faulty board").click();
  await desk.type(1, 1, "1");
  expect((await desk.downloaded("Save file")).text).toBe(sound + row(puzzle, solution));
  await expect(desk.notice).toBeHidden();
});

test("Save file says that entries are left out", async ({ desk }) => {
  await desk.open();
  await desk.openFiles({ "one.txt": SOUND });
  await desk.type(1, 1, "3");
  expect((await desk.downloaded("Save file")).text).toBe(SOUND);
  await expect(desk.notice).toContainText("entries and marks are not written");
});

test("each board of a file has its own Undo", async ({ desk, page }) => {
  await desk.open(`${SOUND}\n${SOUND}`);
  await desk.type(1, 1, "3");
  await desk.button("Next board").click();
  await desk.press("Control+z");
  await expect(page.locator("#position")).toHaveText("2 of 2");
  await desk.button("Previous board").click();
  await expect(desk.cell(1, 1)).toHaveText("3");
  await desk.press("Control+z");
  await expect(desk.cell(1, 1)).toBeEmpty();
});

test("several dropped files all open, and a bad one is named", async ({ desk, page }) => {
  await desk.open();
  const files = { "a.txt": example("killer"), "diary.txt": "Dear diary", "b.txt": SOUND };
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(desk.notice).toContainText(/2 files were opened.*diary.txt could not be read/s);
  await desk.reload();
  await expect(page.locator("#file-name")).toHaveText("a.txt");
  await (await desk.myPuzzles()).filter({ hasText: "b.txt" }).click();
  await expect.poll(() => desk.line()).toBe(SOUND);
});
