import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { example, expect, test } from "./desk.js";

test("edits to a linked puzzle survive a reload", async ({ desk, page }) => {
  await desk.open(example("killer"));
  await desk.type(1, 1, "3");
  const before = await desk.exported("json");
  await page.reload();
  await expect(desk.cell(1, 1)).toHaveText("3");
  expect(await desk.exported("json")).toBe(before);
});

test("a board that version 1 saved still opens", async ({ desk, page }) => {
  const clues = [
    [1, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 2],
  ];
  const board = { size: 4, clues, damage: { clues: clues.with(0, [1, { token: "S" }, 0, 0]) } };
  const saved = JSON.stringify({ version: 1, board, mode: "clues" });
  await page.addInitScript((saved) => localStorage.setItem("garns.board", saved), saved);
  await desk.open();
  expect(await desk.line()).toBe("1S.............2");
});

for (const name of ["valid", "faulty", "jigsaw", "killer"]) {
  test(`a shared link holds the whole board: ${name}`, async ({ desk, page }) => {
    await desk.open(example(name));
    await desk.type(9, 9, "1");
    const before = [await desk.line(), await desk.exported("json")];
    await desk.button("Share").click();
    const link = await page.getByRole("textbox").inputValue();
    await desk.press("Escape");
    await desk.paste("1...............");
    await page.goto(link);
    await expect(desk.cells).toHaveCount(81);
    expect([await desk.line(), await desk.exported("json")]).toEqual(before);
  });
}

test("another tab does not replace this one's board", async ({ desk, page, context }) => {
  await desk.open(example("valid"));
  const other = await context.newPage();
  await other.goto("/#puzzle=1...............");
  await expect(other.getByRole("gridcell")).toHaveCount(16);
  await page.reload();
  await expect(desk.cells).toHaveCount(81);
});

test("a broken link says so", async ({ desk, page }) => {
  await page.goto("/#puzzle=%E0%A4%A");
  await expect(desk.notice).toContainText("broken % escape");
});

test("an export refuses to lose cages, and downloads", async ({ desk, page }) => {
  await desk.open(example("killer"));
  await desk.button("Export").click();
  await page.getByLabel("Format").selectOption("line");
  await expect(page.getByRole("dialog")).toContainText("would lose the cages");
  await page.getByLabel("Drop the rules").check();
  const download = page.waitForEvent("download");
  await desk.button("Download").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(`${await desk.line()}\n`);
});

test("print shows the title and the board alone, on one page", async ({ desk, page }) => {
  await desk.open(example("killer"));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("heading")).toHaveText(["A Killer with six clues"]);
  await expect(desk.cell(2, 8)).toHaveCSS("color", "rgb(0, 0, 0)");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("the page is under 600 KB, compressed", () => {
  const files = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)));
  expect(files.length).toBeGreaterThan(3);
  expect(Buffer.concat(files).length).toBeLessThan(600_000);
});
