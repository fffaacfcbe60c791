// A short run in the system's own WebKit, which is Safari's engine. Playwright can drive only a patched one, so
// this speaks WebDriver to it.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { example } from "./desk.js";

const DRIVER = "http://127.0.0.1:8138";

async function send(path, body = {}, method = "POST") {
  const response = await fetch(DRIVER + path, {
    method,
    body: method === "POST" ? JSON.stringify(body) : undefined,
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.message}`);
  return value;
}

test("in WebKit a puzzle is repaired, played, kept and hinted, and a photo is read", async ({
  baseURL,
}) => {
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "WebKitWebDriver", `--port=${new URL(DRIVER).port}`],
    { detached: true, stdio: "ignore" },
  );
  try {
    await expect(() => send("/status", {}, "GET")).toPass();
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const run = (action, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${action})(...arguments)`, args });
    const texts = (selector) =>
      run((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
    const shows = (selector, expected) =>
      expect.poll(() => texts(selector), { timeout: 45_000 }).toEqual(expected);
    const click = async (value) => {
      await expect.poll(() => texts(value)).not.toEqual([]);
      const [element] = Object.values(
        await send(`${session}/element`, { using: "css selector", value }),
      );
      await send(`${session}/element/${element}/click`);
    };

    await send(`${session}/window/rect`, { width: 1200, height: 1000 });
    await send(`${session}/url`, {
      url: `${baseURL}/#puzzle=${encodeURIComponent(example("faulty"))}`,
    });
    await shows("#verdict", ["Damaged"]);
    await click(".suggestion:has(.chance) button");
    await shows("#verdict", ["One solution"]);

    const corner = '[data-row="1"][data-col="1"]';
    await click("[value=entries]");
    await click(corner);
    await click("#pad > :nth-child(3)");
    await send(`${session}/refresh`);
    await shows(corner, ["3"]);
    await click("#hint");
    await shows("#hint", ["Which technique?"]);

    await run(
      (base64) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "page.jpg"),
        );
        document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
      },
      readFileSync("../examples/page.jpg", "base64"),
    );
    await shows("#survey", ["2 boards: 1 faulty, 0 unsound"]);
    await send(session, {}, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
});
