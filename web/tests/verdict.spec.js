import { example, expect, test } from "./desk.js";

test("an audit's suggestions apply with one click", async ({ desk, page }) => {
  await desk.open(example("ambiguous"));
  await expect(desk.verdict).toHaveText("Several solutions");
  await page.locator(".suggestion", { hasText: "To leave one" }).getByRole("button").click();
  await expect(desk.verdict).toHaveText("One solution");

  await desk.paste("12....3.........");
  await expect(desk.verdict).toHaveText("No solution");
  await desk.button("Remove the clue at r2c3").click();
  await expect(desk.verdict).toHaveText("Several solutions");
});

test("a repair applies with one click", async ({ desk }) => {
  await desk.open(example("faulty"));
  expect(await desk.names()).toEqual(["r3c5", "r8c4", "r9c4"]);
  await desk.button("Apply").first().click();
  await expect(desk.verdict).toHaveText("One solution");
  await expect(desk.cell(3, 5)).toHaveText("5");
  expect(await desk.names()).toEqual([]);
});

test("a board with a cell missing is shown and repaired, after a reload too", async ({
  desk,
  page,
}) => {
  const line = ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";
  await desk.open(line.replace(".........", "........"));
  await desk.reload();
  await expect(page.locator("#findings")).toContainText("80 cells");
  await expect(desk.cell(1, 2)).toHaveText("7");
  await desk.button("Apply").first().click();
  expect(await desk.line()).toBe(line);
});

test("an unreadable cell stays marked until it is typed over", async ({ desk }) => {
  await desk.open(example("faulty"));
  await desk.type(9, 4, "8");
  await desk.reload();
  await expect.poll(() => desk.names()).toEqual(["r3c5"]);
  await desk.type(3, 5, "5");
  await expect(desk.verdict).toHaveText("One solution");
});

test("a short row outlasts other edits and a link, until it is ignored", async ({ desk, page }) => {
  await desk.open("2\nS 2 . 4\n3 . .\n. . 4 .\n. 3 . 1");
  await desk.type(1, 1, "1");
  await desk.button("Share").click();
  const link = await page.getByRole("textbox").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(desk.verdict).toHaveText("Damaged");
  expect(await desk.names()).toEqual(["r2c4"]);
  await desk.button("Ignore").click();
  await expect(desk.verdict).toHaveText("One solution");
});

test("while the switch is on, every new mistake is marked", async ({ desk, page }) => {
  await desk.open(".2.43.....4..3.1");
  await desk.type(1, 1, "1");
  await desk.type(2, 3, "2");
  await expect(desk.verdict).toHaveText("One solution");
  expect(await desk.names()).toEqual([]);
  await page.getByRole("switch", { name: "Show my mistakes" }).click();
  await expect.poll(() => desk.names()).toEqual(["r2c3"]);
  await desk.type(2, 3, "1");
  expect(await desk.names()).toEqual([]);
  await desk.type(4, 1, "2");
  await expect.poll(() => desk.names()).toEqual(["r4c1"]);
  await page.getByRole("switch", { name: "Show my mistakes" }).click();
  expect(await desk.names()).toEqual([]);
});

test("a clue removed on the audit's advice is not offered back", async ({ desk, page }) => {
  const line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  const offer = page.getByText("It is one clue off a symmetric pattern");
  await desk.open(`.${line.slice(1)}`);
  await expect(offer).toBeVisible();

  await desk.paste(line);
  await page.getByText("could go, each on its own").click();
  await desk.button("Remove the clue at r1c1").click();
  await desk.reload();
  await expect(page.locator("#advice")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator("#advice")).toContainText("29 clues");
  await expect(offer).toBeHidden();
});

test("the next edit cancels a long search", async ({ desk, page }) => {
  // Wide cages on an empty 25 × 25 board, whose verdict and advice take many seconds.
  const cage = (sum, rows) => ({
    sum,
    cells: rows.flatMap((row) =>
      [1, 2, 3, 4, 5, 6].map((col) => ({ row, col: col + 6 * (row % 4) })),
    ),
  });
  const cages = [0, 4, 8, 12, 16, 20].map((top) => cage(200 + top, [top + 1, top + 2, top + 3]));
  const clues = Array(25).fill(Array(25).fill(0));
  const first = page.waitForEvent("worker");
  await desk.open(JSON.stringify({ size: 25, clues, cages }));
  const worker = await first;
  let isClosed = false;
  worker.on("close", () => {
    isClosed = true;
  });
  await page.getByLabel("Clues", { exact: true }).check();
  await desk.type(1, 1, "5");
  await desk.type(1, 2, "5");
  await expect(desk.verdict).toHaveText("No solution");
  await expect.poll(() => isClosed).toBe(true);
});
