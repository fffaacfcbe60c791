import { example, expect, newTab, test, violations } from "./desk.js";

/** The marks that are drawn in a cell. */
function drawn(desk, row, col) {
  const values = (marks) => marks.map(({ dataset }) => dataset.value).join(" ");
  return desk.cell(row, col).locator("[data-value]").evaluateAll(values);
}

test("marks are typed, toggled, erased and undone", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "n5313");
  expect(await drawn(desk, 1, 1)).toBe("1 5");
  await expect(desk.cell(1, 1)).toHaveAccessibleName("empty, marks 1 5, row 1, column 1");
  await expect(page.locator("#mark-news")).toHaveText("marks 1 5");
  await desk.press("Delete");
  expect(await drawn(desk, 1, 1)).toBe("");
  await desk.press("Control+z", "Control+z");
  expect(await drawn(desk, 1, 1)).toBe("1 3 5");
  await desk.press("Control+y", "ArrowRight", "4");
  expect(await drawn(desk, 1, 1)).toBe("1 5");
  await expect(desk.notice).toContainText("r1c2 holds a digit");
  await desk.type(1, 1, "n3");
  await expect(desk.cell(1, 1)).toHaveAccessibleName("entry 3, row 1, column 1");
  await expect(desk.verdict).toHaveText("One solution");
});

test("the pad's keys show and switch the marks of the cell", async ({ desk, page }) => {
  await desk.open(example("killer"));
  await desk.mode("Marks");
  await desk.cell(1, 1).click();
  await desk.button("2").click();
  await desk.button("7").click();
  const pressed = page.locator("#pad [aria-pressed=true]");
  await expect(pressed).toHaveText(["2", "7"]);
  expect(await violations(page)).toEqual([]);
  await desk.cell(1, 2).click();
  await expect(pressed).toHaveCount(0);
  await desk.mode("Entries");
  await expect(page.locator("#pad [aria-pressed]")).toHaveCount(0);
});

test("a digit leaves the marks that see it, and one Undo brings them back", async ({ desk }) => {
  await desk.open(example("valid"));
  await desk.mode("Marks");
  await desk.button("Fill in marks").click();
  const seen = () => Promise.all([drawn(desk, 1, 1), drawn(desk, 1, 5), drawn(desk, 5, 5)]);
  expect(await seen()).toEqual(["1 3 5", "3 6 9", "1 3 4 6 8"]);
  await desk.type(1, 1, "n3");
  expect(await seen()).toEqual(["", "6 9", "1 3 4 6 8"]);
  await desk.press("Control+z", "n");
  expect(await seen()).toEqual(["1 3 5", "3 6 9", "1 3 4 6 8"]);
  await desk.button("Clear marks").click();
  expect(await seen()).toEqual(["", "", ""]);
});

test("marks above 9 are typed as two digits or as a letter", async ({ desk }) => {
  await desk.open(".".repeat(256));
  await desk.mode("Marks");
  await desk.type(1, 1, "12g");
  expect(await drawn(desk, 1, 1)).toBe("12 16");
});

test("marks outlast a reload, a link and an export", async ({ desk, context }) => {
  await desk.open(example("valid"));
  await desk.type(1, 1, "n13");
  const other = await newTab(context);
  await expect.poll(() => drawn(other, 1, 1)).toBe("1 3");
  await desk.reload();
  expect(await drawn(desk, 1, 1)).toBe("1 3");
  await expect(desk.page.getByLabel("Marks", { exact: true })).toBeChecked();
  const linked = await newTab(context, decodeURIComponent((await desk.link()).split("=")[1]));
  expect(await drawn(linked, 1, 1)).toBe("1 3");
  expect(await desk.exported("hodoku")).toMatch(/:511::\n$/);
  await desk.button("Clear entries").click();
  expect(await drawn(desk, 1, 1)).toBe("");
});

test("a pasted grid of pencil marks is shown with them, in Spanish too", async ({ desk, page }) => {
  await desk.open(example("valid"));
  await desk.paste(await desk.exported("pencilmarks"));
  await expect.poll(() => drawn(desk, 2, 1)).toBe("5 8");
  await page.locator("#lang").selectOption("es");
  await expect(desk.cell(2, 1)).toHaveAccessibleName(/notas 5 8/);
});

test("a Sukaku keeps its candidates when the entries are cleared", async ({ desk }) => {
  await desk.open(`12.......${"123456789".repeat(80)}`);
  await expect(desk.verdict).toHaveText("Unknown");
  await desk.mode("Entries");
  await desk.type(9, 9, "5");
  await desk.button("Clear entries").click();
  await expect(desk.cell(9, 9)).toHaveText("");
  expect(await drawn(desk, 1, 1)).toBe("1 2");
});
