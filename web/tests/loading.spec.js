import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Desk, example } from "./desk.js";

for (const file of ["engine_bg.wasm", "worker.js"]) {
  test(`a failure to load is explained, and tried again: ${file}`, async ({ page }) => {
    const warning = page.locator(".failed");
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(`/#puzzle=${encodeURIComponent(example("valid"))}`);
    await expect(warning).toContainText("there is no connection to the server");
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(warning).toContainText("error 503");
    await page.unrouteAll();
    await expect(page.locator("#verdict")).toHaveText("One solution");
    await expect(warning).toBeHidden();
  });
}

test("a worker that cannot start is explained, and tried again", async ({ page }) => {
  await page.addInitScript(() => {
    window.realWorker = Worker;
    window.Worker = undefined;
  });
  const desk = new Desk(page);
  await desk.open(example("valid"));
  await expect(page.locator("#advice")).toContainText("in the background has stopped");
  await page.evaluate(() => {
    window.Worker = window.realWorker;
  });
  await desk.button("Try again").click();
  await expect(desk.verdict).toHaveText("One solution");
});

test("once it is loaded, it works offline", async ({ page, context }) => {
  const desk = new Desk(page);
  await desk.open(example("valid"));
  await expect(desk.verdict).toHaveText("One solution");
  await context.setOffline(true);
  await desk.button("Generate").click();
  await page.getByLabel("Killer cages").check();
  await page.getByRole("dialog").getByRole("button", { name: "Generate" }).click();
  await expect(page.locator("#fits li").first()).toBeVisible();
});

test("it starts without the licence notices, and then has them offline", async ({
  page,
  context,
}) => {
  const held = new Promise((resolve) => page.route("**/LICENSE-THIRD-PARTY.txt", resolve));
  const desk = new Desk(page);
  await desk.open(example("valid"));
  await expect(desk.verdict).toHaveText("One solution");
  await (await held).continue();
  await expect(page.getByRole("link", { name: "Third-party licences" })).toHaveAttribute(
    "href",
    /^blob:/,
  );

  await context.setOffline(true);
  await page.locator("#lang").selectOption("es");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Licencias de terceros" }).click();
  await expect((await opened).locator("body")).toContainText("François Rozet");
});

test("the page without its scanner and licences is under 1.2 MB, compressed", () => {
  const names = readdirSync("dist").filter((name) => !/^(scan|LICENSE)/.test(name));
  const files = names.map((name) => gzipSync(readFileSync(`dist/${name}`)));
  expect(files.length).toBeGreaterThan(3);
  expect(Buffer.concat(files).length).toBeLessThan(1_200_000);
});
