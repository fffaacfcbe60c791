import { readFileSync } from "node:fs";
import { Desk, expect, expectInView, test, violations } from "./desk.js";
import { blotAt, grid, pdf, SOUND } from "./project/pdf.js";

const PHOTO = "../examples/page.jpg";
/** The blots are in r1c1 and r2c2, which are empty. */
const BLOTTED = grid(SOUND) + blotAt(0) + blotAt(10);

function openPdf(page, ...drawings) {
  const file = { name: "book.pdf", mimeType: "application/pdf", buffer: pdf(...drawings) };
  return page.locator("#file").setInputFiles(file);
}

function doubts(desk) {
  return desk.names('[aria-label$="in doubt"]');
}

async function confirm(desk, row, col) {
  await desk.cell(row, col).click();
  await desk.button("Confirm").click();
}

/** Rewrites the stored scan, as if the picture had shown the board that is now on the page. */
function takeEditAsRead(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("garns"));
    const transaction = database.transaction(["works", "sources"], "readwrite");
    const works = await resultOf(transaction.objectStore("works").getAll());
    const { id, board } = works.find(({ fileName }) => fileName === "book.pdf");
    const sources = transaction.objectStore("sources");
    const [scan] = await resultOf(sources.get([id, "scans"]));
    await resultOf(sources.put([{ ...scan, board }], [id, "scans"]));
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  });
}

test("the scanner is fetched only for a photo, whose misprint is a finding", async ({
  desk,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await desk.open(SOUND);
  await expect(desk.verdict).toHaveText("One solution");
  expect(requests.join()).not.toContain("scan");
  const chooser = page.waitForEvent("filechooser");
  await desk.button("Photo").click();
  expect(await (await chooser).element().getAttribute("capture")).toBe("environment");
  await (await chooser).setFiles(PHOTO);
  await expect(page.locator("#file-name")).toHaveText("page.jpg");
  await expect(page.locator("#findings li").first()).toBeVisible();
  await expect(desk.button("Apply").first()).toBeVisible();
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
  expect((await desk.downloaded("Save file")).name).toBe("page.jpg.txt");
});

for (const kind of ["paste", "drop"]) {
  test(`a picture comes in by ${kind}`, async ({ desk, page }) => {
    await desk.open();
    await page.evaluate(
      ([kind, base64]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "image"));
        data.setData("text/plain", "IMG_20240101_123456.jpg");
        const event =
          kind === "paste"
            ? new ClipboardEvent(kind, { clipboardData: data })
            : new DragEvent(kind, { dataTransfer: data });
        document.dispatchEvent(event);
      },
      [kind, readFileSync(PHOTO, "base64")],
    );
    await expect(page.getByAltText("The grid as the picture shows it")).toBeVisible();
  });
}

test("doubts are marked, go when settled, and outlast a reload", async ({ desk, page }) => {
  await desk.open();
  await openPdf(page, BLOTTED);
  await expect.poll(() => doubts(desk)).toEqual(["r1c1", "r2c2"]);
  await expect(page.locator(".doubt-marks span")).toHaveCount(4);
  await expect(page.locator("#summary")).toContainText("2 cells are still to be compared");
  expect(await violations(page)).toEqual([]);

  await desk.type(1, 1, "4");
  expect(await doubts(desk)).toEqual(["r2c2"]);
  await desk.button("Undo").click();
  await confirm(desk, 2, 2);
  await desk.reload();
  expect(await doubts(desk)).toEqual(["r1c1"]);
  await expect(page.locator("#close-up")).not.toHaveJSProperty("naturalWidth", 0);

  await desk.cell(1, 1).click();
  await desk.press("Delete");
  await expect(page.locator("#doubt-count")).toHaveText("No cell is in doubt.");
  await expect(page.locator("#summary")).toHaveText("No rule is broken.");
  await desk.paste(SOUND);
  await expect(page.locator("#picture-card")).toBeHidden();
});

test("a doubt in a cage's first cell stays while a digit is played there", async ({
  desk,
  page,
}) => {
  await desk.open();
  await openPdf(page, BLOTTED);
  await expect.poll(() => doubts(desk)).toEqual(["r1c1", "r2c2"]);
  await confirm(desk, 2, 2);
  // The picture had no cage, so the stored reading is given the one that is drawn here.
  await desk.mode("Cages");
  await desk.drag([1, 1], [1, 2]);
  await desk.press("9", "Enter");
  await takeEditAsRead(page);
  await desk.reload();

  await desk.mode("Entries");
  await desk.type(1, 1, "44");
  expect(await doubts(desk)).toEqual(["r1c1"]);
  await desk.press("Delete");
  await page.getByLabel("Its sum").fill("12");
  await desk.button("Confirm").click();
  expect(await doubts(desk)).toEqual([]);
  expect(await desk.cages()).toEqual(["cage 12 r1c1 r1c2"]);
});

test("the boards of a PDF are stepped through, and saved as text", async ({ desk, page }) => {
  await desk.open();
  await openPdf(page, grid(SOUND), grid(""), grid(SOUND), BLOTTED);
  await expect(page.locator("#survey")).toHaveText(
    "3 boards: 0 faulty, 0 unsound, 1 in doubt, 1 page or grid not read",
  );
  await expect(page.locator("#unread-list")).toContainText("page 2: the grid shows no digit");
  await desk.button("Next faulty board").click();
  await expect(page.locator("#scan-remarks")).toHaveText("It is on page 4.");
  await desk.type(1, 1, "4");
  const { name, text } = await desk.downloaded("Save file");
  await expect(desk.notice).toContainText("1 puzzle still in doubt");
  await desk.openFiles({ [name]: text });
  await page.getByLabel("Board number").fill("3");
  await desk.press("Enter");
  expect(await desk.line()).toBe(`4${SOUND.slice(1, 10)}.?${SOUND.slice(11)}`);
});

test("a damaged page and a grid that is not read are named", async ({ desk, page }) => {
  const lacksPicture = "/Lost Do\n";
  const cutOff = `1 0 0 1 0 -220 cm\n${grid(SOUND)}`;
  await desk.open();
  await openPdf(page, grid(SOUND), lacksPicture, cutOff, lacksPicture + grid(SOUND));
  await expect(page.locator("#survey")).toHaveText(
    "2 boards: 0 faulty, 0 unsound, 1 in doubt, 2 pages or grids not read",
  );
  await expect(page.locator("#unread-list")).toContainText("page 2: the page is damaged");
  await expect(page.locator("#unread-list")).toContainText("page 3: this grid is cut off");
  await desk.button("Next faulty board").click();
  await expect(page.locator("#scan-remarks")).toContainText("the page is damaged");
});

test("a picture with no readable board gives its reason", async ({ desk, page }) => {
  await desk.open(SOUND);
  await openPdf(page, "");
  await expect(desk.notice).toContainText(/book.pdf could not be read: .*grid/);
  await openPdf(page, grid(""));
  await expect(desk.notice).toContainText("the grid shows no digit");
  expect(await desk.line()).toBe(SOUND);
});

test("a long file shows its progress, and Stop keeps the files before it", async ({
  desk,
  page,
}) => {
  await desk.open(SOUND);
  const file = (name) => ({
    name,
    mimeType: "application/pdf",
    buffer: pdf(...Array(500).fill(grid(SOUND))),
  });
  const short = { name: "short.pdf", mimeType: "application/pdf", buffer: pdf(BLOTTED) };
  await page.locator("#file").setInputFiles([short, file("book.pdf"), file("more.pdf")]);
  await expect(page.locator("#tasks")).toContainText(/Reading book.pdf, page \d+ of 500/);
  await desk.button("Stop").click();
  await expect(desk.notice).toContainText("Not opened: book.pdf and 1 more.");
  await expect(page.locator("#file-name")).toHaveText("short.pdf");
  await expect(page.locator("#tasks > *")).toHaveCount(0);
});

test("a scanner that cannot be loaded is explained, and the board stays", async ({ page }) => {
  const desk = new Desk(page);
  await desk.open(SOUND);
  await page.route("**/scanner_bg.wasm", (route) => route.fulfill({ status: 503 }));
  await openPdf(page, BLOTTED);
  await expect(desk.notice).toContainText(/scanner could not be loaded.*error 503/);
  expect(await desk.line()).toBe(SOUND);
  await page.unrouteAll();
  await openPdf(page, BLOTTED);
  await expect(page.locator("#picture-card")).toBeVisible();
});

test.describe("in Spanish, 360 px wide and dark", () => {
  test.use({ locale: "es-MX", viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("a doubt's crop and its keys are in view together", async ({ desk, page }) => {
    await desk.open();
    await openPdf(page, BLOTTED, grid(SOUND));
    await expect(page.locator("#doubt-count")).toContainText("2 casillas");
    await expectInView(page.locator(".crop"), page.locator("#doubt-pad"), desk.button("Confirmar"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await violations(page)).toEqual([]);
  });
});

test("overlapping grids are one board, and a doubt is marked on its own cell", async ({
  desk,
  page,
}) => {
  await desk.open(SOUND);
  const empty = grid(".".repeat(81));
  await openPdf(
    page,
    `0.6 0 0 0.6 0 200 cm ${grid(SOUND)} 1 0 0 1 240 -240 cm ${empty}${blotAt(80)}`,
  );
  await expect.poll(() => doubts(desk)).toEqual(["r15c15"]);
  const picture = await page.locator("#close-up").boundingBox();
  const mark = await page.locator(".close-up .doubt-marks span").boundingBox();
  expect(mark.x + mark.width).toBeCloseTo(picture.x + picture.width, 0);
  expect(mark.y + mark.height).toBeCloseTo(picture.y + picture.height, 0);
});
