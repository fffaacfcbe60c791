import { readFileSync } from "node:fs";
import { Desk, expect, test, violations } from "./desk.js";
import { digitAt, grid, pdf, SOUND } from "./project/pdf.js";

const PHOTO = "../examples/page.jpg";
/** Two cells have a second digit printed over their own. */
const SMUDGED = grid(SOUND) + digitAt(2, 8) + digitAt(9, 5);

function openPdf(page, ...drawings) {
  const file = { name: "book.pdf", mimeType: "application/pdf", buffer: pdf(...drawings) };
  return page.locator("#file").setInputFiles(file);
}

function doubts(desk) {
  return desk.names('[aria-label$="in doubt"]');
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
  await openPdf(page, SMUDGED);
  await expect.poll(() => doubts(desk)).toEqual(["r1c3", "r2c1"]);
  await expect(page.locator(".doubt-marks span")).toHaveCount(4);
  await expect(page.locator("#summary")).toContainText("2 cells are still to be compared");
  expect(await violations(page)).toEqual([]);

  await desk.type(1, 3, "4");
  expect(await doubts(desk)).toEqual(["r2c1"]);
  await desk.button("Undo").click();
  await desk.button("Confirm r2c1").click();
  await desk.reload();
  expect(await doubts(desk)).toEqual(["r1c3"]);
  await expect(page.locator("#close-up")).not.toHaveJSProperty("naturalWidth", 0);

  await desk.type(1, 3, "3");
  await expect(page.locator("#doubt-count")).toHaveText("No cell is in doubt.");
  await expect(page.locator("#summary")).toHaveText("No rule is broken.");
  await desk.paste(SOUND);
  await expect(page.locator("#picture-card")).toBeHidden();
});

test("the boards of a PDF are stepped through, and saved as text", async ({ desk, page }) => {
  await desk.open();
  await openPdf(page, grid(SOUND), grid(""), grid(SOUND), SMUDGED);
  await expect(page.locator("#survey")).toHaveText("3 boards: 0 faulty, 0 unsound, 1 in doubt");
  await expect(desk.notice).toContainText("page 2: the grid shows no digit");
  await desk.button("Next faulty board").click();
  await expect(page.locator("#scan-remarks")).toHaveText("It is on page 4.");
  await desk.type(1, 1, "4");
  const { name, text } = await desk.downloaded("Save file");
  await desk.openFiles({ [name]: text });
  await page.getByLabel("Board number").fill("3");
  await desk.press("Enter");
  expect(await desk.line()).toBe(`4${SOUND.slice(1)}`);
});

test("a picture with no readable board gives its reason", async ({ desk, page }) => {
  await desk.open(SOUND);
  await openPdf(page, "");
  await expect(desk.notice).toContainText(/book.pdf could not be read: .*grid/);
  await openPdf(page, grid(""));
  await expect(desk.notice).toContainText("the grid shows no digit");
  expect(await desk.line()).toBe(SOUND);
});

test("a long file shows its progress, and can be cancelled", async ({ desk, page }) => {
  await desk.open(SOUND);
  await openPdf(page, ...Array(500).fill(grid(SOUND)));
  await expect(page.locator(".scanning")).toContainText(/Reading book.pdf, page \d+ of 500/);
  await desk.button("Cancel").click();
  await expect(desk.notice).toContainText("you cancelled it");
  await expect(page.locator(".scanning")).toBeHidden();
});

test("a scanner that cannot be loaded is explained, and the board stays", async ({ page }) => {
  const desk = new Desk(page);
  await desk.open(SOUND);
  await page.route("**/scanner_bg.wasm", (route) => route.fulfill({ status: 503 }));
  await openPdf(page, SMUDGED);
  await expect(desk.notice).toContainText(/scanner could not be loaded.*error 503/);
  expect(await desk.line()).toBe(SOUND);
  await page.unrouteAll();
  await openPdf(page, SMUDGED);
  await expect(page.locator("#picture-card")).toBeVisible();
});

test.describe("in Spanish, 360 px wide and dark", () => {
  test.use({ locale: "es-MX", viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("the picture stands above the board", async ({ desk, page }) => {
    await desk.open();
    await openPdf(page, SMUDGED);
    await expect(page.locator("#doubt-count")).toContainText("2 casillas marcadas");
    const picture = await page.locator("#close-up").boundingBox();
    expect(picture.y + picture.height).toBeLessThan((await desk.centre(1, 1))[1]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await violations(page)).toEqual([]);
  });
});
