// Finishing a scan.

import { readFileSync } from "node:fs";
import { expect, test, violations } from "./desk.js";
import { blotAt, grid, pdf, SOUND } from "./project/pdf.js";

const SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
const BLOTTED = grid(SOUND) + blotAt(0) + blotAt(10);
/** Longer than a double tap. */
const PAUSE_MS = 500;

function pdfFile(name, ...drawings) {
  return { name, mimeType: "application/pdf", buffer: pdf(...drawings) };
}

async function open(desk, ...files) {
  await desk.open();
  await desk.page.locator("#file").setInputFiles(files);
  await expect(desk.page.locator("#survey")).toHaveAttribute("aria-busy", "false");
}

test("a magazine's puzzles are listed with their answers and errata", async ({ desk, page }) => {
  await open(desk, {
    name: "magazine.pdf",
    mimeType: "application/pdf",
    buffer: readFileSync("../examples/magazine.pdf"),
  });
  await expect(page.locator("#archive-summary")).toContainText("Puzzles: 4; with an answer: 4");
  const first = page.locator("#archive-list li").first();
  await expect(first).toContainText(/No. 15, page 1.*Answer: page 2.*r2c9/);
  await first.getByRole("button", { name: "Answer" }).click();
  await expect(page.getByLabel("Board number")).toHaveValue("5");
  const { text } = await desk.downloaded("Save file");
  expect(text).toMatch(/^# No. 15, page 1\n/);
  expect((await desk.downloaded("Save the report")).text).toContain("data:image/png;base64,");
  expect(await violations(page)).toEqual([]);
});

test("an erratum counts as a fault, and the answer gives the mend", async ({ desk, page }) => {
  await open(desk, pdfFile("a.pdf", grid(SOUND), grid(`5${SOLVED.slice(1)}`)));
  await desk.button("Answer: page 2").click();
  await expect(page.locator("#errata")).toContainText("r1c1");
  await page.locator("#errata").getByRole("button", { name: "Apply" }).click();
  await expect(page.locator("#survey")).toContainText("0 faulty");

  await page.locator("#archive-list").getByRole("button").first().click();
  await desk.mode("Clues");
  await desk.type(1, 3, "0");
  await desk.type(1, 5, "0");
  await desk.type(1, 7, "0");
  await desk.type(1, 1, "5");
  await expect(page.locator("#findings")).toContainText("answer");
  await expect(page.locator("#survey")).toContainText("1 faulty");
});

test("several pictures are one publication", async ({ desk, page }) => {
  await open(desk, pdfFile("a.pdf", grid(SOUND)), pdfFile("b.pdf", grid(SOLVED)));
  await expect(page.locator("#file-name")).toHaveText("a.pdf +1");
  await expect(page.locator("#archive-list")).toContainText("Answer: b.pdf");
});

test("the queue goes through all boards, ignores a double tap, and is undone", async ({
  desk,
  page,
}) => {
  await open(desk, pdfFile("a.pdf", BLOTTED, grid(SOUND), BLOTTED));
  const [count, confirm] = [page.locator("#doubt-count"), desk.button("Confirm")];
  await expect(count).toContainText("4 cells");
  const place = await confirm.boundingBox();
  await confirm.dblclick();
  await expect(count).toContainText("3 cells");
  await page.waitForTimeout(PAUSE_MS);
  await page.getByLabel("By hand").check();
  await page.locator("#doubt-pad").getByRole("button", { name: "6" }).click();
  await expect(page.getByLabel("Board number")).toHaveValue("3");
  expect(await confirm.boundingBox()).toEqual(place);

  await desk.button("Undo").click();
  await expect(count).toContainText("3 cells");
  await expect(page.locator("#doubt-text")).toContainText("r2c2");
  await desk.button("Redo").click();
  await expect(desk.cell(2, 2)).toHaveAccessibleName(/entry 6/);
  await desk.cell(2, 2).click();
  await desk.button("Make r2c2 a clue").click();
  await expect(desk.cell(2, 2)).toHaveAccessibleName(/clue 6/);
  for (const _ of [1, 2, 3]) await desk.button("Undo").click();
  await expect(count).toContainText("4 cells");
  await expect(page.locator("#picture-card")).toBeVisible();
});

test("Undo after Next doubt goes back to the skipped doubt, and changes nothing", async ({
  desk,
  page,
}) => {
  await open(desk, pdfFile("a.pdf", BLOTTED, BLOTTED));
  const [count, number] = [page.locator("#doubt-count"), page.getByLabel("Board number")];
  await desk.button("Confirm").click();
  await desk.button("Next doubt").click();
  await expect(number).toHaveValue("2");
  await desk.button("Undo").click();
  await expect(number).toHaveValue("1");
  await expect(page.locator("#doubt-text")).toContainText("r2c2");
  await expect(count).toContainText("3 cells");
  await desk.button("Undo").click();
  await expect(count).toContainText("4 cells");
});

test("a doubt about a player's digit stays an entry, whatever the mode", async ({ desk, page }) => {
  await open(desk, pdfFile("a.pdf", BLOTTED));
  // The stored reading is changed to one of a pencilled 7.
  await page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const transaction = (await resultOf(indexedDB.open("garns"))).transaction(
      ["works", "sources"],
      "readwrite",
    );
    const [work] = await resultOf(transaction.objectStore("works").getAll());
    const [scan] = await resultOf(transaction.objectStore("sources").get([work.id, "scans"]));
    scan.board.entries[0][0] = 7;
    transaction.objectStore("sources").put([scan], [work.id, "scans"]);
    await resultOf(transaction.objectStore("works").put({ ...work, board: scan.board }, work.id));
  });
  await desk.reload();
  await expect(page.getByLabel("Entries", { exact: true })).toBeChecked();
  await desk.mode("Clues");
  await desk.type(1, 1, "5");
  await expect(desk.cell(1, 1)).toHaveAccessibleName(/^entry 5, row 1, column 1$/);
  await expect(desk.verdict).toHaveText("One solution");
});

test("the count reaches zero, and what was not read stays listed until it is ticked", async ({
  desk,
  page,
}) => {
  const diagonal = "2 w 60 420 m 420 60 l S\n";
  await open(
    desk,
    pdfFile("a.pdf", grid(`55${SOUND.slice(2)}`), "", BLOTTED, grid(SOUND) + diagonal),
  );
  const survey = page.locator("#survey");
  await expect(survey).toContainText("1 page or grid not read");
  await desk.cell(5, 5).click();
  await desk.reload();
  await expect(page.locator("#unread-list")).toContainText("page 2: no grid was found");
  await page.locator("#unread-list input").check();
  await page.getByRole("switch", { name: "Accept this board" }).click();
  await desk.button("Next board").click();
  await page.getByRole("switch", { name: "Remove this board" }).click();
  await desk.button("Next board").click();
  for (const button of await page.getByRole("button", { name: "Not there" }).all())
    await button.click();
  const diagonalSwitch = page.getByRole("switch", { name: "from the top left" });
  if ((await diagonalSwitch.getAttribute("aria-checked")) === "true") await diagonalSwitch.click();
  await expect(survey).toHaveText("2 boards: 0 faulty, 0 unsound");
  await desk.reload();
  await expect(survey).toHaveText("2 boards: 0 faulty, 0 unsound");
  const { text } = await desk.downloaded("Save file");
  expect(text.match(/^3$/gm)).toHaveLength(2);
});

test("a board is given a diagonal, and regions that are drawn", async ({ desk, page }) => {
  await desk.open("1...............");
  await page.getByRole("switch", { name: "from the top right" }).click();
  await desk.button("Draw the regions").click();
  const cells = page.locator("#region-cells button");
  await cells.nth(2).click();
  await desk.button("Use these regions").click();
  await expect(page.getByRole("dialog")).toContainText("do not have that many: A, B");
  await page.locator("#region-pad button").nth(1).click();
  await cells.nth(5).click();
  expect(await violations(page)).toEqual([]);
  await desk.button("Use these regions").click();
  const { regions, diagonals } = JSON.parse(await desk.exported("json"));
  expect([regions.slice(0, 2), diagonals]).toEqual([
    [
      [1, 1, 1, 2],
      [1, 2, 2, 2],
    ],
    ["anti"],
  ]);
});

test("a scan that ends after the user has gone on waits in My puzzles", async ({ desk, page }) => {
  await desk.open();
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/scanner_bg.wasm", (route) => held.then(() => route.continue()));
  await page.locator("#file").setInputFiles(pdfFile("slow.pdf", BLOTTED));
  await desk.paste("1...............");
  release();
  await expect(desk.notice).toContainText("slow.pdf has been read, and waits");
  expect(await desk.line()).toBe("1...............");
  await expect(await desk.myPuzzles()).toContainText(["slow.pdf", "Sudoku 4 × 4"]);
});

for (const mishap of ["fails", "is stopped"]) {
  test(`the scans are kept if their pairing ${mishap}`, async ({ desk, page }) => {
    await desk.open();
    await page.evaluate((mishap) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.job !== "archiveOf") return postMessage.call(this, request);
        Worker.prototype.postMessage = postMessage;
        if (mishap === "fails") this.onerror();
      };
    }, mishap);
    await page.locator("#file").setInputFiles(pdfFile("a.pdf", BLOTTED, grid(SOLVED)));
    if (mishap === "is stopped") {
      await expect(page.locator("#tasks")).toContainText("Pairing");
      await desk.button("Stop").click();
    }
    await expect(desk.notice).toContainText("The pairing did not finish");
    await expect(page.locator("#doubt-count")).toContainText("2 cells");
    await expect(await desk.myPuzzles()).toContainText(["a.pdf"]);
  });
}

test("a damaged picture gets a next step", async ({ desk, page }) => {
  await desk.open();
  const buffer = Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), Buffer.alloc(99, 7)]);
  await page.locator("#file").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect(desk.notice).toHaveText(/^a.png could not be read: [^()]*copy it again[^()]*$/);
});
