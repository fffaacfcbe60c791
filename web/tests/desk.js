import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

export function example(name) {
  return readFileSync(new URL(`../../examples/${name}.txt`, import.meta.url), "utf8");
}

/** The page, as a user works it. */
class Desk {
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

  async exported(format) {
    await this.button("Export").click();
    await this.page.getByLabel("Format").selectOption(format);
    const text = await this.page.getByLabel("The exported text").inputValue();
    await this.press("Escape");
    return text;
  }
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
