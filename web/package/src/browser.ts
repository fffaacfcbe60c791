import init from "./engine.js";

const url = new URL("./engine_bg.wasm", import.meta.url);
await init({ module_or_path: url }).catch((cause: unknown) => {
  throw new Error(`Garns cannot load its engine from ${url}; see Bundlers in its README`, {
    cause,
  });
});

export * from "./index.js";
