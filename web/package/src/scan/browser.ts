import init from "../scanner.js";

const url = new URL("../scanner_bg.wasm", import.meta.url);
await init({ module_or_path: url }).catch((cause: unknown) => {
  throw new Error(`Garns cannot load its scanner from ${url}; see Bundlers in its README`, {
    cause,
  });
});

export * from "./index.js";
