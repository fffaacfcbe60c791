// What a user needs is in view, on any screen.

import { example, expect, expectInView, test, violations } from "./desk.js";

test("the first screen says what the page is for, and warns of nothing", async ({ desk, page }) => {
  await desk.open();
  await expect(desk.verdict).toHaveText("No clues yet");
  await expectInView(desk.button("Check a photo"), desk.button("Paste a puzzle"));
  await desk.button("Try an example").click();
  await page.getByRole("button", { name: "Classic" }).click();
  await expect(page.locator("#welcome")).toBeHidden();
});

test("a long search shows itself, and can be stopped", async ({ desk, page }) => {
  await page.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await desk.open(example("valid"));
  await expect(page.locator("#tasks")).toContainText("Solving");
  await desk.button("Stop").click();
  await expect(page.locator("#advice")).toContainText("You stopped this.");
  await desk.button("Hint").click();
  await expect(page.locator("#tasks")).toContainText("Looking for a hint");
});

test.describe("on a small phone, in Spanish", () => {
  test.use({ locale: "es", viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  for (const name of ["valid", "large", "samurai"]) {
    test(`the window follows the cursor, and a sum shows as it is typed: ${name}`, async ({
      desk,
      page,
    }) => {
      await desk.open(example(name));
      await desk.cell(1, 1).focus();
      const cursor = page.locator("[role=gridcell]:focus");
      for (const key of ["End", "PageDown", "Home", "PageUp"]) {
        await desk.press(key);
        await expectInView(cursor);
      }
      await desk.press("Shift+ArrowRight", "1", "2");
      await expect(page.locator("#typed-sum")).toHaveAttribute("data-sum", "12");
      await expect(page.locator("#typed-sum")).toBeInViewport();
    });
  }

  test("a hint's words, its buttons and the board are in view together", async ({ desk, page }) => {
    await desk.open(example("stuck"));
    for (const name of ["Ayuda", "¿Qué técnica?", "Ver el paso"]) await desk.button(name).click();
    const forward = page.locator("#hint-forward");
    await expect(forward).toHaveText("Paso siguiente");
    const place = await forward.boundingBox();
    while ((await forward.textContent()) === "Paso siguiente") {
      await expectInView(page.locator("#grid"), forward, page.locator("#hint-text"));
      await forward.click();
      expect(await forward.boundingBox()).toEqual(place);
    }
    expect(await violations(page)).toEqual([]);
    await desk.mode("Notas");
    await desk.button("Rellenar notas").click();
    await expect(forward).toBeVisible();
    await desk.press("Escape");
    await expect(page.locator("#hint-text")).toBeEmpty();
  });

  test("nothing overflows, and no name of the code shows", async ({ desk, page }) => {
    const overflowing = () =>
      page.evaluate(() => {
        const isCut = (element) =>
          element.scrollWidth > element.clientWidth + 1 ||
          element.getBoundingClientRect().right > 320.5;
        const parts = document.querySelectorAll("html, button, dialog, .card, .segments label");
        return [...parts]
          .filter((part) => part.checkVisibility() && isCut(part))
          .map((part) => part.outerHTML.slice(0, 90));
      });
    await desk.open();
    expect(await overflowing()).toEqual([]);
    await page.locator("#file").setInputFiles("../examples/magazine.pdf");
    await expect(page.locator("#archive-list li")).toHaveCount(4);
    expect(await overflowing()).toEqual([]);
    for (const id of [
      "my-puzzles",
      "new",
      "paste",
      "examples",
      "generate",
      "share",
      "export",
      "book",
      "regions",
    ]) {
      await page.locator(`#${id}`).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await overflowing(), id).toEqual([]);
      await desk.press("Escape");
    }
    const text = await page.locator("main, dialog").allTextContents();
    expect(text.join(" ")).not.toMatch(/\b(sized|grid|pencilmarks|undefined|null|the|board)\b/);
  });
});
