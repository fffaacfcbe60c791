import { example, expect, test } from "./desk.js";

const SMALL = ".2.43.....4..3.1";

test("a paste opens a board, and an unreadable one leaves it alone", async ({ desk }) => {
  await desk.open();
  await desk.paste("[[0,2,0,4],[3,0,0,0],[0,0,4,0],[0,3,0,1]]");
  expect(await desk.line()).toBe(SMALL);
  for (const [text, reason] of [
    ["Dear diary", "no board"],
    ["5", "0 rows"],
    ["6\n1", "36 × 36"],
    ["100\n1", "10000 × 10000"],
  ]) {
    await desk.paste(text);
    await expect(desk.notice).toContainText(reason);
    expect(await desk.line()).toBe(SMALL);
  }
});

test("the paste dialog stays open on a bad paste", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Paste").click();
  await page.getByRole("textbox").fill("nothing");
  await desk.button("Read it").click();
  await expect(page.getByRole("dialog")).toContainText("no board");
  await page.getByRole("textbox").fill(SMALL);
  await desk.button("Read it").click();
  await expect(desk.cells).toHaveCount(16);
});

test("a file is opened or dropped, in any encoding", async ({ desk, page }) => {
  await desk.open();
  const buffer = Buffer.from(`\ufeff${SMALL}\r\n`, "utf16le");
  await page.locator("#file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect.poll(() => desk.line()).toBe(SMALL);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "killer.txt"));
    return transfer;
  }, example("killer"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator("#frame .cage")).toHaveCount(27);
});

test("a collection is stepped through, past a board that cannot be read", async ({
  desk,
  page,
}) => {
  await desk.open(`2\n${"1 ".padEnd(32, ". ")}\n1\n1\n2\n${"3 ".padEnd(32, ". ")}`);
  await expect(page.locator("#position")).toHaveText("1 of 3");
  await desk.type(1, 2, "2");
  await desk.button("Next board").click();
  await expect(page.locator("#position")).toHaveText("3 of 3");
  await expect(desk.notice).toContainText("Board 2 cannot be shown");
  await desk.reload();
  await desk.button("Previous board").click();
  expect(await desk.line()).toMatch(/^12\./);
});

test("every example opens", async ({ desk, page }) => {
  await desk.open();
  for (const [name, verdict] of [
    ["Classic", "One solution"],
    ["Scanned", "Damaged"],
    ["Ambiguous", "Several solutions"],
    ["Killer", "One solution"],
    ["16 × 16", "One solution"],
    ["Collection", "One solution"],
    ["Jigsaw", "One solution"],
  ]) {
    await desk.button("Examples").click();
    await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
    await expect(desk.verdict).toHaveText(verdict);
  }
  await expect(page.locator("#frame .diagonal")).toHaveCount(2);
});

test("a generated Killer has one solution", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Generate").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("6");
  await page.getByLabel("Killer cages").check();
  await page.getByRole("dialog").getByRole("button", { name: "Generate" }).click();
  await expect(desk.cells).toHaveCount(36);
  await expect(desk.verdict).toHaveText("One solution");
  expect(await desk.exported("sized")).toContain("cage ");
});

test("a title and rules are text, never markup", async ({ desk, page }) => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
  const clues = [[0, 0, 0, markup], ...Array(3).fill([0, 0, 0, 0])];
  await desk.open(
    JSON.stringify({ size: 4, clues, title: markup, rules: markup, unchecked: [markup] }),
  );
  await expect(page.locator("#title")).toHaveText(markup);
  await expect(page.locator("#notes p")).toContainText([markup, markup]);
  await expect(page.locator("#findings")).toContainText("<img");
  await expect(page.locator("main img:not(#close-up, #crop)")).toHaveCount(0);
});
