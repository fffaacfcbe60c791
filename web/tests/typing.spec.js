import { example, expect, test } from "./desk.js";

test("a clash lights both cells and their unit within the key's own event", async ({
  desk,
  page,
}) => {
  await desk.open(example("valid"));
  await desk.cell(1, 1).click();
  const lit = await page.evaluate(() => {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "8", bubbles: true }));
    return ["[aria-invalid=true]", ".shared"].map((mark) => document.querySelectorAll(mark).length);
  });
  expect(lit).toEqual([2, 9]);
  expect(await desk.names()).toEqual(["r1c1", "r1c9"]);
  await expect(page.locator("#announcer")).toContainText("8 is already in row 1");
});

test("an entry that clashes with a later clue is the one that is named", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "8");
  await desk.press("ArrowDown");
  const finding = page.locator("#findings button");
  await expect(finding).toHaveText("r1c1 8 is already in row 1, at r1c9");
  await finding.click();
  await expect(desk.cell(1, 1)).toBeFocused();
});

test("Ctrl+Z on a finding leaves the focus on the board", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "8");
  await page.locator("#findings button").focus();
  await desk.press("Control+z");
  await expect(desk.cell(1, 1)).toBeFocused();
});

test("Undo after New brings back the puzzle and its mode", async ({ desk }) => {
  await desk.open(example("valid"));
  await desk.button("New").click();
  await desk.button("Create").click();
  await desk.button("Undo").click();
  await desk.type(1, 1, "3");
  await expect(desk.cell(1, 1)).toHaveAccessibleName("entry 3, row 1, column 1");
});

test("Undo does not run on into the puzzle before", async ({ desk }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "3");
  await desk.paste(".2.43.....4..3.1");
  await desk.press("1", "Control+z", "Control+z", "Control+z");
  await expect(desk.cell(1, 1)).toHaveText("3");
});

test("an entry under a contradicting clue outlasts other edits", async ({ desk, page }) => {
  await desk.open("2\n. 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1\nentries r1c2=1");
  await desk.type(3, 1, "2");
  await expect(page.locator("#findings")).toContainText("the entry 1 contradicts the clue 2");
  await desk.cell(1, 2).click();
  await desk.press("Delete");
  await expect(page.locator("#findings li")).toHaveCount(0);
});

test("on 16 × 16, 17 is refused, and a move parts two digits", async ({ desk }) => {
  await desk.open(".".repeat(256));
  await desk.type(1, 1, "g");
  await desk.type(1, 1, "17");
  await expect(desk.notice).toContainText("17 is not a value from 1 to 16");
  await expect(desk.cell(1, 1)).toHaveText("16");
  await desk.type(2, 2, "1");
  await desk.press("ArrowLeft", "ArrowRight", "3");
  await expect(desk.cell(2, 2)).toHaveText("3");
  await desk.press("Control+z");
  await expect(desk.cell(2, 2)).toHaveText("1");
});

test("a notice never covers the cursor, and goes at the next move", async ({ desk, page }) => {
  await desk.open(example("large"));
  const clue = page.locator("[data-row='3'][data-kind=clue]").first();
  for (const width of [1366, 700]) {
    await page.setViewportSize({ width, height: 650 });
    await clue.click();
    await clue.evaluate((cell) => scrollBy(0, cell.getBoundingClientRect().top - 65));
    await desk.press("1");
    await expect(desk.notice).toContainText("holds a clue");
    const [cell, notice] = [await clue.boundingBox(), await page.locator("#notice").boundingBox()];
    expect(notice.y).toBeGreaterThan(cell.y + cell.height);
  }
  await desk.press("ArrowRight");
  await expect(desk.notice).toBeHidden();
});

test("the cursor is faint while the keyboard is elsewhere", async ({ desk }) => {
  await desk.open();
  const style = () => desk.cell(1, 1).evaluate((cell) => getComputedStyle(cell, "::after").border);
  await desk.cell(1, 1).click();
  expect(await style()).toContain("solid");
  await desk.button("Print").focus();
  expect(await style()).toContain("dotted");
});

test("the pad is one stop for Tab, and the arrows move along it", async ({ desk }) => {
  await desk.open();
  await desk.button("Redo").focus();
  await desk.press("Tab", "ArrowRight", "ArrowRight", "Enter", "Tab");
  await expect(desk.cell(1, 1)).toHaveText("3");
  await expect(desk.button("Check a photo")).toBeFocused();
});

test("a finished puzzle says Solved", async ({ desk, page }) => {
  await desk.open(".234341221434321");
  await desk.press("2");
  await expect(page.locator("#solved")).toBeEmpty();
  await desk.press("1");
  await expect(page.locator("#solved")).toHaveText("Solved");
  await expect(page.locator("#solved")).toBeInViewport();
});

test("arrows, digits, undo and redo", async ({ desk }) => {
  await desk.open(".2.43.....4..3.1");
  await desk.press("1", "ArrowDown", "ArrowRight", "4", "9");
  expect(await desk.line()).toBe("12.434....4..3.1");
  await desk.press("Delete", "Control+z", "Control+z");
  expect(await desk.line()).toBe("12.43.....4..3.1");
  await desk.button("Redo").click();
  expect(await desk.line()).toBe("12.434....4..3.1");
});

test("a clue is set apart, and changes only in its own mode", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "3");
  await expect(desk.cell(1, 1)).toHaveAccessibleName("entry 3, row 1, column 1");
  await expect(desk.cell(1, 1)).toHaveCSS("font-style", "italic");
  await desk.type(1, 2, "1");
  await expect(desk.notice).toContainText("r1c2 holds a clue");
  await page.getByLabel("Clues", { exact: true }).check();
  await desk.type(1, 2, "1");
  await expect(desk.cell(1, 2)).toHaveAccessibleName("clue 1, row 1, column 2");
});

test("a 25 × 25 board takes two digits or a letter", async ({ desk, page }) => {
  await desk.open();
  await desk.button("New").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("25");
  await desk.button("Create").click();
  await desk.type(25, 25, "21");
  await desk.type(25, 1, "l");
  expect(await desk.names()).toEqual(["r25c1", "r25c25"]);
  await desk.press("Control+z", "Control+z");
  await expect(desk.cell(25, 25)).toBeEmpty();
});

test("cages are made, changed and removed from the keyboard", async ({ desk, page }) => {
  await desk.open();
  await desk.press("Shift+ArrowRight", "1", "0", "Enter");
  await expect(page.locator("#fits li")).toHaveText(["19", "28", "37", "46"]);
  await page.getByLabel("Clues", { exact: true }).check();
  await desk.type(1, 9, "1");
  await desk.cell(1, 1).click();
  await expect(page.locator("#fits li")).toHaveText(["28", "37", "46"]);
  await page.getByLabel("Cages", { exact: true }).check();
  await desk.cell(1, 1).click();
  await desk.press("ArrowDown", " ", "2", "3", "Enter");
  expect(await desk.exported("sized")).toMatch(/\.\ncage 23 r1c1 r1c2 r2c1\n$/);
  await desk.cell(1, 2).click();
  await desk.press("Delete");
  await expect(page.locator("#frame .cage")).toHaveCount(0);
});

test("a drag selects the cells of a cage, under Cages alone", async ({ desk, page }) => {
  await desk.open();
  await desk.cell(1, 1).dragTo(desk.cell(1, 2), { steps: 4 });
  await desk.press("4");
  await expect(desk.cell(1, 1)).toHaveText("4");
  await page.getByLabel("Cages", { exact: true }).check();
  await desk.cell(2, 2).dragTo(desk.cell(4, 2), { steps: 8 });
  await desk.press("6", "Enter");
  expect(await desk.exported("sized")).toContain("cage 6 r2c2 r3c2 r4c2");
});

test("the calculator works alone", async ({ desk, page }) => {
  await desk.open();
  await page.getByText("Cage calculator").click();
  await page.getByRole("spinbutton", { name: "Sum" }).fill("10");
  await page.getByLabel("Cells", { exact: true }).fill("2");
  await page.getByLabel("Excluded digits").fill("1, 4");
  await expect(page.locator("#answer li")).toHaveText(["28", "37"]);
  const atOnce = await page.getByLabel("Required digits").evaluate((field) => {
    field.value = "4";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return document.querySelector("#answer").textContent;
  });
  expect(atOnce).toBe("Working…");
  await expect(page.locator("#answer")).toContainText("No combination");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the pad types digits and sums", async ({ desk, page }) => {
    await desk.open();
    await desk.cell(5, 5).tap();
    await desk.button("7").tap();
    await page.getByLabel("Cages", { exact: true }).tap();
    for (const target of [
      desk.cell(5, 5),
      desk.cell(5, 6),
      desk.button("7"),
      desk.button("Save"),
    ]) {
      await target.tap();
    }
    await expect(page.locator("#findings")).toContainText("cage of 7");
    await page.getByLabel("Clues", { exact: true }).tap();
    await desk.cell(5, 5).tap();
    await desk.button("Erase").tap();
    expect(await desk.names()).toEqual([]);
  });
});
