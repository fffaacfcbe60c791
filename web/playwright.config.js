import { defineConfig } from "@playwright/test";
import { programOnPath } from "./tests/programs.js";

const PORT = 8137;

/**
 * $CHROMIUM, or one on the PATH. The headless shell comes first, since it opens a page far sooner.
 * With none of them, Playwright looks for a browser of its own.
 */
const executablePath =
  process.env.CHROMIUM ??
  programOnPath("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser");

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
