import { readFileSync } from "node:fs";
import { initSync } from "../scanner.js";

initSync({ module: readFileSync(new URL("../scanner_bg.wasm", import.meta.url)) });

export * from "./index.js";
