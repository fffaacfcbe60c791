import { example, expect, test } from "./desk.js";

async function printBook(desk, page, fillIn = () => {}) {
  await page.evaluate(() => {
    window.print = () => {};
  });
  await desk.button("Book").click();
  await fillIn();
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await expect(page.locator("#book-pages section").first()).toBeAttached();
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
  await expect(page.locator("#book-pages h2")).toHaveText([
    "<b>Mine</b>",
    "<b>Mine</b>",
    "Answers",
  ]);
  await expect(page.locator("#book-pages svg")).toHaveCount(14);
  const pdf = await page.pdf({ preferCSSPageSize: true, path: process.env.BOOK_PDF });
  expect(countPages(pdf)).toBe(3);
});

test("a book leaves out what is unsound, and names a shared solution", async ({ desk, page }) => {
  await desk.open();
  await desk.openFiles({ "all.txt": ["valid", "ambiguous", "valid"].map(example).join("\n") });
  await printBook(desk, page);
  await expect(desk.notice).toContainText("not proved sound: board 2.");
  await expect(desk.notice).toContainText("Puzzle 2 has the same solution as puzzle 1.");
  await expect(page.locator("#book-pages figcaption").first()).toContainText("Hard");
});
