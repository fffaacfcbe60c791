import { example, expect, test, violations } from "./desk.js";

const SMALL = "123....2.1..4...";

test("a hint says where, then what, and then draws why", async ({ desk, page }) => {
  await desk.open(SMALL);
  const text = page.locator("#hint-text");
  await desk.button("Hint").click();
  await expect(text).toHaveText("Look at row 1.");
  await expect(page.locator(".lit")).toHaveCount(4);
  await desk.button("Which technique?").click();
  await expect(text).toContainText("The technique is: last cell.");
  await expect(page.locator("#reasoning *")).toHaveCount(0);
  await desk.button("Show me").click();
  await expect(text).toContainText("so r1c4 is 4.");
  await expect(page.locator("#reasoning .placed")).toHaveText("4");
  expect(await violations(page)).toEqual([]);
  await desk.button("Place it").click();
  await expect(desk.cell(1, 4)).toHaveText("4");
  await expect(text).toBeEmpty();
  await expect(page.locator("#reasoning *")).toHaveCount(0);
});

test("a hint of several steps is shown one step at a time", async ({ desk, page }) => {
  await desk.open(example("stuck"));
  for (const name of ["Hint", "Which technique?", "Show me"]) await desk.button(name).click();
  await expect(page.locator("#hint-text")).toContainText("step 1 of");
  await expect(page.locator("#reasoning .removed").first()).toBeAttached();
  await desk.button("Next step").click();
  await expect(page.locator("#hint-text")).toContainText("step 2 of");
  await expect(desk.button("Previous step")).toBeVisible();
});

test("a hint names a mistake first, and refuses an unsound puzzle", async ({ desk, page }) => {
  await desk.open(SMALL);
  await desk.mode("Entries");
  await desk.type(2, 3, "4");
  await desk.button("Hint").click();
  await expect(page.locator("#hint-text")).toHaveText("The 4 in r2c3 is wrong.");
  await desk.paste(example("ambiguous"));
  await desk.button("Hint").click();
  await expect(page.locator("#hint-text")).toContainText("exactly one solution");
});

test("Generate makes a puzzle of the chosen grade", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Generate").click();
  await page.getByLabel("Difficulty").selectOption("hard");
  await page.locator("dialog[open] [type=submit]").click();
  await expect(page.locator("#advice")).toContainText("Difficulty: hard.");
});

test("a puzzle for practice starts with the marks that its step needs", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Generate").click();
  const dialog = page.locator("#generate-dialog");
  await dialog.locator("[name=technique]").selectOption("naked-pair");
  await expect(dialog.locator("[name=difficulty]")).toBeDisabled();
  await dialog.locator("[name=at-step]").check();
  await dialog.locator("[type=submit]").click();
  await expect(dialog).toBeHidden();
  for (const name of ["Hint", "Which technique?"]) await desk.button(name).click();
  await expect(page.locator("#hint-text")).toContainText("The technique");
  expect(Object.keys(JSON.parse(await desk.exported("json")).marks).length).toBeGreaterThan(0);
});

test("a hint's removals stay in the pencil marks", async ({ desk, page }) => {
  await desk.open(example("stuck"));
  await desk.mode("Marks");
  await page.locator("#fill-marks").click();
  for (const name of ["Hint", "Which technique?", "Show me"]) await desk.button(name).click();
  await expect(desk.cell(7, 4)).toHaveAccessibleName(/marks 1 4 9,/);
  for (const name of ["Next step", "Next step", "Place it"]) await desk.button(name).click();
  await expect(desk.cell(7, 4)).toHaveAccessibleName(/marks 1 4,/);
});
