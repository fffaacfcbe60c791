// The npm package as a user gets it: packed, and installed in an empty project.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

let project;
let snippets;

function run(program, ...args) {
  return execFileSync(program, args, { cwd: project, encoding: "utf8" });
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "garns-npm-"));
  cpSync("tests/project", project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = run("npm", "pack", "--silent", resolve("package")).trim();
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);
  const readme = readFileSync(join(project, "node_modules/garns/README.md"), "utf8");
  snippets = [...readme.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("its functions work in Node", () => {
  expect(run("node", "--test-reporter=tap", "api.js")).toMatch(/# pass [1-9]\d*\n# fail 0/);
});

test("its functions follow variant rules", () => {
  expect(run("node", "--test-reporter=tap", "variants.js")).toMatch(/# pass [1-9]\d*\n# fail 0/);
});

test("its types hold under the strictest settings, and keep all that was released", () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "--types", ""];
  expect(run(resolve("node_modules/.bin/tsc"), ...flags, "typed.ts", "released-api.ts")).toBe("");
});

test("the README's assertions hold", () => {
  expect(run("node", "--input-type=module", "-e", `${snippets[1]}console.log("held")`)).toBe(
    "held\n",
  );
});

test("the README's live highlighting works in a browser, with no bundler", async ({ page }) => {
  const imports = { garns: "/project/node_modules/garns/dist/browser.js" };
  const html = `<script type="importmap">${JSON.stringify({ imports })}</script>
    ${"<input>".repeat(81)}<script type="module">${snippets[0]}document.title = "ready"</script>`;
  writeFileSync(join(project, "index.html"), html);
  await page.route("/project/**", (route) => {
    const path = new URL(route.request().url()).pathname.replace("/project", project);
    return route.fulfill({ path });
  });
  await page.goto("/project/index.html");
  await expect(page).toHaveTitle("ready");
  await page.locator("input").nth(0).fill("5");
  await page.locator("input").nth(8).fill("5");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(2);
  await page.locator("input").nth(0).fill("");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
});
