import { expect, test } from "./desk.js";

const EMPTY = `2\n${". . . .\n".repeat(4)}`;
const THERMOMETER = "thermo r1c1 r1c2 r1c3";

for (const [line, legend] of [
  [THERMOMETER, "Values rise along a grey thermometer, from its bulb."],
  ["anti-knight", "Cells a knight's move apart differ."],
]) {
  test(`a variant rule is named, and survives edits, reloads and links: ${line}`, async ({
    desk,
    page,
  }) => {
    await desk.open(EMPTY + line);
    await desk.type(4, 4, "1");
    await desk.reload();
    await desk.button("Share").click();
    const link = await page.getByRole("textbox").inputValue();
    await desk.press("Escape");
    await desk.paste("1...............");
    await expect(page.locator("#notes")).toBeEmpty();
    await page.goto(link);
    await expect(page.locator("#notes")).toHaveText(legend);
    await expect(desk.cell(4, 4)).toHaveText("1");
    expect(await desk.exported("sized")).toContain(line);
  });
}

test("a thermometer is drawn in the theme's colours, and its faults are marked", async ({
  desk,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await desk.open(EMPTY + THERMOMETER);
  const shape = page.locator("#frame .variants .variant").first();
  const paints = await shape.evaluate((element) => {
    const { fill, stroke } = getComputedStyle(element);
    return [fill, stroke];
  });
  expect(paints).toContain("rgb(116, 122, 137)");
  await desk.type(1, 1, "2");
  await desk.type(1, 2, "1");
  expect(await desk.names()).toEqual(["r1c1", "r1c2", "r1c3"]);
});

test("anti-knight marks both cells of a knight's move", async ({ desk, page }) => {
  await desk.open(`${EMPTY}anti-knight`);
  await desk.type(1, 1, "1");
  await desk.type(2, 3, "1");
  expect(await desk.names()).toEqual(["r1c1", "r2c3"]);
  await expect(page.locator("#findings li")).toHaveCount(1);
});

test("the audit names a variant rule that takes part in a conflict", async ({ desk, page }) => {
  await desk.open(`2\n2 1 . .\n${". . . .\n".repeat(3)}${THERMOMETER}`);
  await expect(desk.verdict).toHaveText("No solution");
  await expect(page.locator("#advice")).toContainText("conflict: the thermometer from r1c1");
});

test("a clue outside the board has room there, and is checked", async ({ desk, page }) => {
  await desk.open(`${EMPTY}sandwich 5 r2c4 r2c3`);
  const clue = await page.locator("#frame .variant-text").boundingBox();
  const cell = await desk.cell(2, 4).boundingBox();
  const sheet = await page.locator("#sheet").boundingBox();
  expect(clue.x).toBeGreaterThan(cell.x + cell.width);
  expect(clue.x + clue.width).toBeLessThan(sheet.x + sheet.width);
  await desk.type(2, 2, "1");
  await expect(page.locator("#findings li")).toContainText("sandwich");
});
