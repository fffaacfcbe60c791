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

test("its functions handle pencil marks and attempts", () => {
  expect(run("node", "--test-reporter=tap", "positions.js")).toMatch(/# pass [1-9]\d*\n# fail 0/);
});

test("its functions heed rules in prose", () => {
  expect(run("node", "--test-reporter=tap", "prose.js")).toMatch(/# pass [1-9]\d*\n# fail 0/);
});

test("its scanner works in Node", () => {
  expect(run("node", "--test-reporter=tap", "scan.js")).toMatch(/# pass [1-9]\d*\n# fail 0/);
});

test("the README's scanning finds a misprint", () => {
  cpSync("../examples/page.jpg", join(project, "page.jpg"));
  expect(run("node", "--input-type=module", "-e", snippets[2])).toMatch(
    /^page 1: .* is already in/s,
  );
});

test("its types hold under the strictest settings, and keep all that was released", () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "--types", ""];
  expect(run(resolve("node_modules/.bin/tsc"), ...flags, "typed.ts", "released/check.ts")).toBe("");
});

test("the README's assertions hold", () => {
  expect(run("node", "--input-type=module", "-e", `${snippets[1]}console.log("held")`)).toBe(
    "held\n",
  );
});

/** Runs `script` in a page that has 81 inputs, and no bundler. */
async function openInBrowser(page, script) {
  const dist = "/project/node_modules/garns/dist";
  const imports = { garns: `${dist}/browser.js`, "garns/scan": `${dist}/scan/browser.js` };
  const html = `<script type="importmap">${JSON.stringify({ imports })}</script>
    ${"<input>".repeat(81)}<script type="module">${script}document.title = "ready"</script>`;
  writeFileSync(join(project, "index.html"), html);
  await page.route("/project/**", (route) => {
    const path = new URL(route.request().url()).pathname.replace("/project", project);
    return route.fulfill({ path });
  });
  await page.goto("/project/index.html");
  await expect(page).toHaveTitle("ready");
}

test("its scanner works in a browser", async ({ page }) => {
  cpSync("../examples/page.jpg", join(project, "page.jpg"));
  const script = `import { scan } from "garns/scan";
    const [found] = scan(await (await fetch("page.jpg")).arrayBuffer());
    document.querySelector("input").value = found.board.size;`;
  await openInBrowser(page, script);
  await expect(page.locator("input").first()).toHaveValue("9");
});

test("the README's live highlighting works in a browser, without the scanner", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openInBrowser(page, snippets[0]);
  expect(requests.join()).not.toContain("scan");
  await page.locator("input").nth(0).fill("5");
  await page.locator("input").nth(8).fill("5");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(2);
  await page.locator("input").nth(0).fill("");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
});
