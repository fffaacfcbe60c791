import { example, expect, test } from "./desk.js";

async function printBook(desk, page, fillIn = () => {}) {
  await page.evaluate(() => {
    window.print = () => {};
  });
  await desk.button("Book").click();
  await fillIn();
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await expect(page.locator("#book-pages svg").first()).toBeAttached();
}

function countPages(pdf) {
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a batch of generated puzzles is printed as a book", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Generate").click();
  await page.getByLabel("How many").fill("7");
  await page.locator("dialog[open] [type=submit]").click();
  await expect(page.locator("#board-total")).toContainText("7");
  await printBook(desk, page, async () => {
    await page.getByLabel("Title", { exact: true }).fill("<b>Mine</b>");
    await page.getByLabel("Puzzles on a page").selectOption("6");
    await page.getByLabel("Paper").selectOption("letter");
  });
  await expect(page.locator("#book-pages svg")).toContainText([
    "<b>Mine</b>",
    "<b>Mine</b>",
    "Answers",
  ]);
  await expect(page.locator("#book-pages .boxes")).toHaveCount(14);
  const pdf = await page.pdf({ preferCSSPageSize: true, path: process.env.BOOK_PDF });
  expect(countPages(pdf)).toBe(3);
});

test("a book leaves out what is unsound, and names a shared solution", async ({ desk, page }) => {
  await desk.open();
  await desk.openFiles({ "all.txt": ["valid", "ambiguous", "valid"].map(example).join("\n") });
  await printBook(desk, page);
  await expect(desk.notice).toContainText("Board 2 is left out: the puzzle has more than one");
  await expect(desk.notice).toContainText("puzzle 2 has the same solution as puzzle 1.");
  await expect(page.locator("#book-pages svg").first()).toContainText("Classic · hard");
});

for (const [paper, width] of [
  ["a4", 595],
  ["a5", 420],
  ["legal", 612],
  ["6x9", 432],
]) {
  test(`each page of a book is one sheet of ${paper}`, async ({ desk, page }) => {
    await desk.open();
    await desk.openFiles({ "all.txt": ["killer", "samurai", "valid"].map(example).join("\n") });
    await printBook(desk, page, async () => {
      await page.getByLabel("Title", { exact: true }).fill("שלום");
      await page.getByLabel("A title page").check();
      await page.getByLabel("Paper").selectOption(paper);
    });
    const pages = await page.locator("#book-pages svg").count();
    const pdf = await page.pdf({ preferCSSPageSize: true, path: process.env.BOOK_PDF });
    expect(countPages(pdf)).toBe(pages);
    expect(
      Math.abs(pdf.toString("latin1").match(/MediaBox \[0 0 ([\d.]+)/)[1] - width),
    ).toBeLessThan(2);
  });
}

test("printing clears up after itself", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "3");
  await printBook(desk, page);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await desk.button("Print").click();
  await page.getByRole("dialog").getByLabel("Include the entries").check();
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await expect(page.locator("body")).toHaveClass("prints-entries");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("body")).toHaveClass("");
  await expect(page.locator("#book-pages > *")).toHaveCount(0);
});

test("Export gives a SudokuPad link and a PNG", async ({ desk, page }) => {
  await desk.open(example("killer"));
  expect(await desk.exported("link")).toMatch(/^https:\/\/sudokupad.app\/fpuz/);
  await desk.button("Export").click();
  await page.getByLabel("Format").selectOption("png");
  const { name, text } = await desk.downloaded("Download");
  expect([name, text.slice(1, 4)]).toEqual(["sudoku.png", "PNG"]);
});
