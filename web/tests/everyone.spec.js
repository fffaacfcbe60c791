import { example, expect, test, violations } from "./desk.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing: ${colorScheme}`, async ({ desk, page }) => {
    await page.emulateMedia({ colorScheme });
    await desk.open(example("faulty"));
    await desk.button("Apply").first().waitFor();
    expect(await violations(page)).toEqual([]);

    await desk.paste(example("collection"));
    expect(await violations(page)).toEqual([]);

    await desk.paste(example("killer"));
    await page.getByText("Cage calculator").click();
    await desk.type(2, 1, "2");
    await desk.press("Shift+ArrowDown");
    await desk.paste("nothing");
    await page.locator("#advice summary").first().click();
    expect(await violations(page)).toEqual([]);

    await desk.button("Dismiss").click();
    for (const dialog of [
      "New",
      "Paste",
      "Examples",
      "Generate",
      "Share",
      "Export",
      "Print",
      "Book",
      "My puzzles",
    ]) {
      await desk.button(dialog).click();
      expect(await violations(page)).toEqual([]);
      await desk.press("Escape");
    }
  });
}

test("the theme can be chosen, and is remembered", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Dark theme").click();
  await desk.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the keyboard reaches the board at one stop, and leaves it", async ({ desk, page }) => {
  await desk.open();
  await desk.button("Book").focus();
  await desk.press("Tab", "End", "PageDown");
  await expect(desk.cell(9, 9)).toBeFocused();
  await desk.press("Tab", "ArrowRight");
  await expect(page.getByLabel("Entries", { exact: true })).toBeChecked();
});

test.describe("in Spanish, 360 px wide", () => {
  test.use({ locale: "es-MX", viewport: { width: 360, height: 740 } });

  test("the page and the library speak it, and nothing overflows", async ({ desk, page }) => {
    for (const name of ["killer", "large", "collection", "faulty"]) {
      await desk.open(example(name));
      await expect(desk.verdict).not.toHaveText("Resolviendo…");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.locator("#findings")).toContainText("la columna 4");
    await expect(page.locator("[data-say]:empty")).toHaveCount(0);
    expect(await violations(page)).toEqual([]);
    await page.getByLabel("Idioma").selectOption("en");
    await expect(page.locator("#findings")).toContainText("6 is already in column 4");
  });

  test("the dialogs fit", async ({ desk, page }) => {
    await desk.open(example("collection"));
    for (const name of ["Exportar", "Generar", "Mis sudokus"]) {
      await desk.button(name).click();
      const overflow = (dialog) => dialog.scrollWidth - dialog.clientWidth;
      expect(await page.getByRole("dialog").evaluate(overflow)).toBe(0);
      await desk.press("Escape");
    }
  });

  test("a notice is all in the language that was chosen last", async ({ desk, page }) => {
    const board = `2\n${". ".repeat(16)}\n`;
    await desk.open(`${board}${board}cage 3 r9c9\n${board}`);
    await page.getByLabel("Idioma").selectOption("en");
    await desk.button("Next board").click();
    await expect(desk.notice).toHaveText(/^Board 2 cannot be shown: .* board/);
  });
});
