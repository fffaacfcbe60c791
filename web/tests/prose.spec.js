import { example, expect, test, violations } from "./desk.js";

const LANGUAGES = [
  {
    locale: "en",
    name: "Judge by the checked rules alone",
    verdicts: ["Unknown", "Several solutions"],
    caveat: "by the checked rules alone it has more than one solution",
  },
  {
    locale: "es",
    name: "Juzgar solo con las reglas comprobadas",
    verdicts: ["No se sabe", "Varias soluciones"],
    caveat: "solo con las reglas comprobadas tiene más de una solución",
  },
];

for (const { locale, name, verdicts, caveat } of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });

    test("one click judges by the checked rules alone", async ({ desk, page }) => {
      const [choice, advice] = [page.getByRole("switch", { name }), page.locator("#advice")];
      await desk.open(example("prose"));
      await expect(desk.verdict).toHaveText(verdicts[0]);
      await expect(advice).toHaveAttribute("aria-busy", "false");
      await expect(advice).toContainText(caveat);
      await expect(advice.locator(".suggestion")).not.toHaveCount(0);
      await expect(advice.locator(".chance")).toHaveCount(0);
      expect(await violations(page)).toEqual([]);

      await choice.click();
      await expect(desk.verdict).toHaveText(verdicts[1]);
      await expect(advice.locator(".chance")).not.toHaveCount(0);
      await choice.click();
      await expect(desk.verdict).toHaveText(verdicts[0]);

      // The choice does not pass to the next puzzle.
      await choice.click();
      await desk.paste(example("ambiguous"));
      await expect(choice).toBeHidden();
    });
  });
}

test("the choice holds for the survey of a whole file", async ({ desk, page }) => {
  await desk.open();
  await desk.openFiles({ "two.txt": `${example("prose")}\n${example("prose")}` });
  await expect(page.locator("#survey")).toContainText("2 not proved");
  await page.getByRole("switch", { name: LANGUAGES[0].name }).click();
  await expect(page.locator("#survey")).toContainText("2 unsound");
});

test("an export says that it drops the written rules", async ({ desk, page }) => {
  await desk.open(example("prose"));
  await desk.button("Export").click();
  await page.getByLabel("Format").selectOption("line");
  await expect(page.getByRole("dialog")).toContainText("drops what may state a rule");
});
