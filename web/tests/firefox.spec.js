// A short run in the system's own Firefox. Playwright can drive only a patched one, so this uses
// Puppeteer, which speaks the standard protocol.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { example } from "./desk.js";
import { programOnPath } from "./programs.js";

const cell = (row, col) => `[data-row="${row}"][data-col="${col}"]`;

test("in Firefox a puzzle is checked, repaired, solved, caged and kept", async ({ baseURL }) => {
  const executablePath = process.env.FIREFOX ?? programOnPath("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
    const shows = (selector, expected) => expect.poll(() => texts(selector)).toEqual(expected);

    await page.setViewport({ width: 1200, height: 900 });
    await page.goto(`${baseURL}/#puzzle=${encodeURIComponent(example("faulty"))}`);
    await shows("#verdict", ["Damaged"]);
    await (await page.waitForSelector(".suggestion:has(.chance) button")).click();
    await shows("#verdict", ["One solution"]);

    await page.click("[value=cages]");
    await page.hover(cell(5, 1));
    await page.mouse.down();
    await page.hover(cell(5, 3));
    await page.mouse.up();
    await page.keyboard.type("9\n");
    await shows("#fits h3", ["9 in 3 cells"]);

    await page.reload();
    await shows(cell(3, 5), ["5"]);
    await shows("#frame .sum", ["9"]);
    await page.click("#my-puzzles");
    await expect.poll(() => texts("#work-list [value]")).toHaveLength(1);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
