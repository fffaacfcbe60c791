import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = 8137;

/** $CHROMIUM, or one on the PATH. With neither, Playwright looks for a browser of its own. */
const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "google-chrome", "chromium-browser"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { baseURL: `http://127.0.0.1:${PORT}`, locale: "en", launchOptions: { executablePath } },
  webServer: { command: `cargo xtask web --serve --port ${PORT}`, port: PORT, timeout: 900_000 },
});
