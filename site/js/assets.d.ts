/** cmd/build generates this module while it bundles the loader. */
declare module "build:assets" {
  /** The wasm's file name, which holds its hash. */
  export const wasmName: string;
  /** The file name of the module that only the main page needs. */
  export const pageName: string;
  /** A hash of the loader without wasmName. Loaders that share it can run each other's wasm. */
  export const loaderHash: string;
  /** The file name of a script that holds the wasm, for a page that cannot fetch it. */
  export const packedName: string;
  /** Runs the Go release's wasm_exec.js with scope as its global object. */
  export function installGo(scope: object): void;
}

/** "build:text/link" has the messages of site/text whose ids start with "link.", by language and the rest of the id. */
declare module "build:text/*" {
  export const messages: Record<string, Record<string, string>>;
}
