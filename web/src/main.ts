import { keepNotices, loadEngine } from "./loading";

await loadEngine();
// The rest of the page calls the engine as soon as it is imported.
await import("./app");
await keepNotices();
