import { readFileSync } from "node:fs";
import { example, expect, newTab, test } from "./desk.js";

const SMALL = ".2.43.....4..3.1";

test("edits to a linked puzzle survive a reload", async ({ desk }) => {
  await desk.open(example("killer"));
  await desk.type(1, 1, "3");
  const before = await desk.exported("json");
  await desk.reload();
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

test("another tab does not replace this one's board", async ({ desk, context }) => {
  await desk.open(example("valid"));
  const other = await context.newPage();
  await other.goto("/#puzzle=1...............");
  await expect(other.getByRole("gridcell")).toHaveCount(16);
  await desk.reload();
  await expect(desk.cells).toHaveCount(81);
});

test("a file that version 1 saved is migrated once, with its edits", async ({ desk, page }) => {
  const edited = (first) => ({
    size: 4,
    clues: [[first, 0, 0, 0], ...Array(3).fill([0, 0, 0, 0])],
  });
  const bytes = [...Buffer.from(`${SMALL}\n`.repeat(3))];
  const from = { bytes, index: 1, edits: [0, 1].map((index) => [index, edited(index + 1)]) };
  const saved = JSON.stringify({ version: 1, board: edited(2), mode: "entries", from });
  await desk.open();
  await page.evaluate((saved) => {
    for (const storage of [localStorage, sessionStorage]) storage.setItem("garns.board", saved);
  }, saved);
  await desk.reload();
  await desk.reload();
  await expect(page.locator("#position")).toHaveText("2 of 3");
  const { text } = await desk.downloaded("Save file");
  expect(text).toBe(`${"1".padEnd(16, ".")}\n${"2".padEnd(16, ".")}\n${SMALL}\n`);
  await expect(await desk.myPuzzles()).toHaveCount(1);
});

/** Fills the browser's storage from a file. Bytes are written there as `{ "base64": … }`. */
async function restoreStorage(page, file) {
  // Storage belongs to the origin, so it can be filled from an empty page, before Garns has run.
  await page.route("/empty", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("/empty");
  const text = readFileSync(new URL(file, import.meta.url), "utf8");
  await page.evaluate(async (text) => {
    const saved = JSON.parse(text, (_, value) =>
      value?.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)) : value,
    );
    Object.assign(localStorage, saved.localStorage);
    const request = indexedDB.open(saved.database.name, saved.database.version);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(saved.database.stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, text);
}

test("the board and My puzzles that version 2 saved open whole", async ({ desk, page }) => {
  await restoreStorage(page, "saved-v2.json");
  const choose = async (text) => (await desk.myPuzzles()).filter({ hasText: text }).click();
  await desk.open();
  await expect(page.locator("#title")).toHaveText("Every part");
  await expect(page.getByLabel("Marks", { exact: true })).toBeChecked();
  expect(JSON.parse(await desk.exported("json"))).toMatchObject({
    clues: [[1, 0, 0, 0], ...Array(3).fill([0, 0, 0, 0])],
    entries: [[0, 2, 0, 0], ...Array(3).fill([0, 0, 0, 0])],
    marks: { r1c3: [3, 4] },
    cages: [{ sum: 3, cells: ["r1c1", "r1c2"] }],
    variants: [{ kind: "thermometer", cells: ["r3c1", "r3c2", "r3c3"] }],
    rules: "Sums are sums.",
  });

  // A file keeps its place, and the edits to its first two boards.
  await choose("three.txt");
  await expect(page.locator("#position")).toHaveText("2 of 3");
  const { text } = await desk.downloaded("Save file");
  expect(text).toBe(`12.43.....4..3.1\n.2343.....4..3.1\n${SMALL}\n`);

  // A picture keeps its close-up and its two doubts, of which the user had settled r2c2.
  await choose("book.pdf");
  await expect.poll(() => desk.names('[aria-label$="in doubt"]')).toEqual(["r1c1"]);
  await expect(page.locator("#close-up")).not.toHaveJSProperty("naturalWidth", 0);

  // A clue that was removed on the audit's advice is not offered back.
  await choose("29 clues");
  await expect(page.locator("#advice")).toContainText("29 clues");
  await expect(page.locator("#advice")).toHaveAttribute("aria-busy", "false");
  await expect(page.getByText("It is one clue off a symmetric pattern")).toBeHidden();
});

const WAYS_TO_LEAVE = {
  "a link": (desk) => desk.open(SMALL),
  "a paste": (desk) => desk.paste(SMALL),
  "a file": (desk) => desk.openFiles({ "small.txt": SMALL }),
  "a new board": async (desk) => {
    await desk.button("New").click();
    await desk.button("Create").click();
  },
  "an example": async (desk) => {
    await desk.button("Examples").click();
    await desk.page.getByRole("button", { name: /^Jigsaw/ }).click();
  },
  "a generated puzzle": async (desk) => {
    await desk.button("Generate").click();
    await desk.page.getByRole("dialog").getByRole("button", { name: "Generate" }).click();
  },
};

for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
  test(`a half-solved puzzle is still there after ${way}`, async ({ desk, page }) => {
    await desk.open(example("killer"));
    await desk.type(1, 1, "3");
    await leave(desk);
    await expect(page.locator("#title")).not.toHaveText("A Killer with six clues");
    await desk.reload();
    await expect(page.locator("#title")).not.toHaveText("A Killer with six clues");
    await (await desk.myPuzzles()).filter({ hasText: "A Killer with six clues" }).click();
    await expect(desk.cell(1, 1)).toHaveAccessibleName(/^entry 3/);
  });
}

test("an older tab takes the work of a newer one", async ({ desk, context }) => {
  await desk.open(SMALL);
  const other = await newTab(context);
  await other.type(1, 1, "1");
  await expect(desk.cell(1, 1)).toHaveText("1");
  await other.type(1, 3, "3");
  await other.page.close();
  await desk.reload();
  expect(await desk.line()).toMatch(/^1234/);
});

test("a tab that has missed a save keeps both versions", async ({ desk, context }) => {
  await desk.open(SMALL);
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const other = await newTab(context);
  await other.type(1, 1, "1");
  await desk.type(1, 3, "3");
  await expect(desk.notice).toContainText("Both versions are in My puzzles");
  await other.reload();
  await desk.reload();
  expect([await other.line(), await desk.line()].map((line) => line.slice(0, 4))).toEqual([
    "12.4",
    ".234",
  ]);
});

test("with storage blocked, a link opens with a warning that stays", async ({ desk, page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await desk.open(SMALL);
  await desk.type(1, 1, "1");
  await expect(page.getByText("does not let the page save")).toBeVisible();
  await desk.paste(example("killer"));
  await expect(await desk.myPuzzles()).toHaveCount(2);
});

test("a save that failed is made up for when storage works again", async ({ desk, page }) => {
  await desk.open(SMALL);
  await page.evaluate(() => {
    window.realCommit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await desk.type(1, 1, "1");
  await expect(page.locator("#unsaved")).toBeVisible();
  await page.evaluate(() => {
    IDBTransaction.prototype.commit = window.realCommit;
  });
  await desk.paste(example("killer"));
  await expect(page.locator("#unsaved")).toBeHidden();
  await desk.reload();
  await expect((await desk.myPuzzles()).filter({ hasText: "1 of 10" })).toHaveCount(1);
});

test("a puzzle is deleted at the second click", async ({ desk, page }) => {
  await desk.open(SMALL);
  const items = await desk.myPuzzles();
  await page.getByRole("button", { name: /^Delete/ }).dblclick();
  await expect(items).toHaveCount(1);
  await page.getByRole("button", { name: /^Delete for good/ }).click();
  await expect(items).toHaveCount(0);
  await desk.reload();
  expect(await desk.line()).toBe(".".repeat(81));
  await desk.myPuzzles();
  await expect(page.locator("#no-works")).toBeVisible();
});

test("a file that another tab deleted is saved again only by an edit", async ({
  desk,
  context,
}) => {
  await desk.open(`${SMALL}\n${SMALL}`);
  const other = await newTab(context);
  await other.myPuzzles();
  await other.page.getByRole("button", { name: /^Delete/ }).click();
  await other.page.getByRole("button", { name: /^Delete for good/ }).click();
  await expect(desk.notice).toContainText("deleted in another tab");
  await desk.mode("Clues");
  await desk.button("Next board").click();
  const items = await desk.myPuzzles();
  await expect(desk.page.locator("#no-works")).toBeVisible();
  await desk.press("Escape");
  await desk.type(1, 1, "1");
  await desk.reload();
  await desk.myPuzzles();
  await expect(items).toHaveCount(1);
});

test("a failure to read another tab's change is said", async ({ desk, page, context }) => {
  await desk.open(SMALL);
  const other = await newTab(context);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await other.type(1, 1, "1");
  await expect(desk.notice).toContainText("its changes could not be read");
});
