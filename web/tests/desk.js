import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export function example(name) {
  return readFileSync(new URL(`../../examples/${name}.txt`, import.meta.url), "utf8");
}

/** What axe finds wrong with the page's accessibility. */
export async function violations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The page, as a user works it. */
export class Desk {
  constructor(page) {
    this.page = page;
    this.cells = page.getByRole("gridcell");
    this.verdict = page.locator("#verdict");
    this.notice = page.locator("#notice-text");
  }

  async open(text) {
    await this.page.goto(text === undefined ? "/" : `/#puzzle=${encodeURIComponent(text)}`);
    await this.page.waitForSelector("body[data-ready]");
  }

  cell(row, col) {
    return this.page
      .getByRole("row")
      .nth(row - 1)
      .getByRole("gridcell")
      .nth(col - 1);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async type(row, col, keys) {
    await this.cell(row, col).click();
    await this.page.keyboard.type(keys);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    }, text);
  }

  /** The cells in reading order, with a dot for an empty one. */
  async line() {
    return (await this.cells.allTextContents()).map((text) => text || ".").join("");
  }

  names(selector = "[aria-invalid=true]") {
    const name = (cells) => cells.map(({ dataset }) => `r${dataset.row}c${dataset.col}`);
    return this.page.locator(`[role=gridcell]${selector}`).evaluateAll(name);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body[data-ready]");
  }

  async mode(name) {
    await this.page.getByLabel(name, { exact: true }).check();
  }

  /** Opens files, each given as its name and its text. */
  async openFiles(files) {
    const all = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await this.page.locator("#file").setInputFiles(all);
    await expect(this.page.locator("#file-name")).toHaveText(all[0].name);
  }

  async centre(row, col) {
    const { x, y, width, height } = await this.cell(row, col).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Drags through cells given as `[row, col]`, with one event for each. */
  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.centre(...first)));
    await this.page.mouse.down();
    for (const cell of rest) await this.page.mouse.move(...(await this.centre(...cell)));
    await this.page.mouse.up();
  }

  /** The lines of the board's cages. */
  async cages() {
    return (await this.exported("sized")).split("\n").filter((line) => line.startsWith("cage"));
  }

  async link() {
    await this.button("Share").click();
    const link = await this.page.getByRole("dialog").getByRole("textbox").inputValue();
    await this.press("Escape");
    return link;
  }

  async downloaded(button) {
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    const download = await started;
    return {
      name: download.suggestedFilename(),
      text: readFileSync(await download.path(), "utf8"),
    };
  }

  /** Opens My puzzles, and gives its items. */
  async myPuzzles() {
    await this.button("My puzzles").click();
    return this.page.locator("#work-list [value]");
  }

  async exported(format) {
    await this.button("Export").click();
    await this.page.getByLabel("Format").selectOption(format);
    await expect(this.page.getByLabel("The exported text")).toHaveAttribute("aria-busy", "false");
    const text = await this.page.getByLabel("The exported text").inputValue();
    await this.press("Escape");
    return text;
  }
}

/** Another tab of the same browser. */
export async function newTab(context, text) {
  const desk = new Desk(await context.newPage());
  await desk.open(text);
  return desk;
}

/** Every test also fails on a script error, and on a request to any other host. */
export const test = base.extend({
  desk: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(baseURL) || faults.push(request.url()));
    await use(new Desk(page));
    expect(faults).toEqual([]);
  },
});

/** Whether all of each element is in the window, with nothing fixed lying over its middle. */
export async function expectInView(...locators) {
  for (const locator of locators) {
    await expect(locator).toBeInViewport({ ratio: 0.99 });
    const isCovered = await locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const cover = document
        .elementFromPoint(x + width / 2, y + height - 4)
        ?.closest(".hint.open, .notice");
      return Boolean(cover) && !cover.contains(element);
    });
    expect(isCovered).toBe(false);
  }
}
