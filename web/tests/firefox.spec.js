// A short run in the system's own Firefox. Playwright's fixtures need a patched one, so the test
// starts the browser itself.

import { expect, firefox, test } from "@playwright/test";
import { Desk, example } from "./desk.js";
import { programOnPath } from "./programs.js";

test("in Firefox a puzzle is checked, solved, caged, repaired and kept", async ({ baseURL }) => {
  const executablePath = process.env.FIREFOX ?? programOnPath("firefox-esr", "firefox");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  try {
    // Firefox cannot be told which media features to report.
    const asItIs = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };
    const desk = new Desk(await browser.newPage({ baseURL, ...asItIs }));
    await desk.open(example("faulty"));
    await desk.button("Apply").first().click();
    await expect(desk.verdict).toHaveText("One solution");
    await desk.mode("Cages");
    await desk.drag([1, 1], [1, 3]);
    await desk.press("1", "1", "Enter");
    await expect(desk.page.locator("#fits li").first()).toBeVisible();
    await desk.reload();
    await expect(desk.cell(3, 5)).toHaveText("5");
    expect(await desk.cages()).toEqual(["cage 11 r1c1 r1c2 r1c3"]);
    await expect(await desk.myPuzzles()).toHaveCount(1);
  } finally {
    await browser.close();
  }
});
