import { example, expect, test, violations } from "./desk.js";

const SAMURAI = example("samurai");

function cellAt(page, row, col) {
  return page.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`);
}

test("a Samurai is played by keyboard, across its holes and its grids", async ({ desk, page }) => {
  await desk.open(SAMURAI);
  await expect(desk.cells).toHaveCount(369);
  await expect(desk.button("The whole board")).toHaveAttribute("aria-pressed", "true");
  await expect(desk.verdict).toContainText("One solution");
  await cellAt(page, 1, 9).click();
  await desk.press("ArrowRight");
  await expect(cellAt(page, 1, 13)).toBeFocused();
  await desk.press("ArrowRight", "8");
  await expect(page.locator("#findings")).toContainText("row 1 of the top right grid");
  expect(await desk.names()).toEqual(["r1c13", "r1c14"]);
  await desk.reload();
  await expect(cellAt(page, 1, 14)).toHaveText("8");
  expect(await desk.exported("sized")).toContain("layout samurai");
  expect(await violations(page)).toEqual([]);
});

test("a slip in one row is shown in that row, and a hint names its grid", async ({
  desk,
  page,
}) => {
  await desk.open(SAMURAI.replace("6 . 4  9 1 3", "6 . 4  9 S 3"));
  expect(await desk.names()).toEqual(["r10c14"]);
  await cellAt(page, 10, 14).click();
  await desk.press("1");
  await expect(desk.verdict).toContainText("One solution");
  await desk.button("Hint").click();
  await expect(page.locator("#hint-text")).toContainText("grid");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test("one grid at a time is large enough to tap", async ({ desk, page }) => {
    await desk.open(SAMURAI);
    expect((await cellAt(page, 1, 1).boundingBox()).width).toBeGreaterThan(32);
    await expect(cellAt(page, 21, 21)).not.toBeInViewport();
    await page.locator("#grid-picker button").last().tap();
    await expect(cellAt(page, 21, 21)).toBeInViewport();
    await cellAt(page, 21, 21).tap();
    await page.locator("#pad").getByRole("button", { name: "6" }).tap();
    await expect(cellAt(page, 21, 21)).toHaveText("6");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await page.locator("#grid-picker button").first().tap();
    await expect(cellAt(page, 1, 1)).toBeInViewport();
    await expect(cellAt(page, 21, 21)).toBeInViewport();
  });
});

test("Generate makes a layout, and a jigsaw with diagonals", async ({ desk, page }) => {
  const dialog = page.getByRole("dialog");
  await desk.open();
  await desk.button("Generate").click();
  await dialog.locator("[name=layout]").selectOption("flower");
  await dialog.getByRole("button", { name: "Generate" }).click();
  await expect(desk.cells).toHaveCount(189);
  await expect(desk.verdict).toContainText("One solution");

  await desk.button("Generate").click();
  await dialog.locator("[name=layout]").selectOption("");
  await dialog.locator("[name=jigsaw]").check();
  await dialog.locator("[name=diagonals]").check();
  await dialog.getByRole("button", { name: "Generate" }).click();
  await expect(desk.cells).toHaveCount(81);
  await expect(desk.verdict).toContainText("One solution");
  expect(await desk.exported("sized")).toMatch(/region .*diagonal anti/s);
});
