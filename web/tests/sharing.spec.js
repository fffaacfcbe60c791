import { readFileSync } from "node:fs";
import { example, expect, test } from "./desk.js";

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

test("a link never ends in a dot, and an old one that does still opens", async ({ desk }) => {
  const line = "12..............";
  await desk.open(line);
  const link = await desk.link();
  expect(link).toMatch(/%2E$/);
  await desk.paste("3...............");
  await desk.paste(link);
  expect(await desk.line()).toBe(line);
});

test("entries can be left out of a link, an export and a print, or cleared", async ({
  desk,
  page,
}) => {
  await desk.open(".2.43.....4..3.1");
  await desk.press("1");
  for (const name of ["Share", "Export"]) {
    await desk.button(name).click();
    const text = page.getByRole("dialog").getByRole("textbox");
    await expect(text).toHaveValue(/entries/);
    await page.getByRole("dialog").getByLabel("Include the entries").uncheck();
    await expect(text).not.toHaveValue(/entries/);
    await desk.press("Escape");
  }

  await page.evaluate(() => {
    window.print = () => {};
  });
  for (const [isIncluded, visibility] of [
    [false, "hidden"],
    [true, "visible"],
  ]) {
    await desk.button("Print").click();
    await page.getByRole("dialog").getByLabel("Include the entries").setChecked(isIncluded);
    await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
    await page.emulateMedia({ media: "print" });
    const cell = page.locator("[data-row='1'][data-col='1']");
    await expect(cell).toHaveCSS("visibility", visibility);
    await page.emulateMedia({ media: "screen" });
  }

  await desk.button("Clear entries").click();
  expect(await desk.line()).toBe(".2.43.....4..3.1");
  await desk.button("Undo").click();
  await expect(desk.cell(1, 1)).toHaveText("1");
});
