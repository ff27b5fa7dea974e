/** cmd/build generates this module while it bundles the loader. */
declare module "build:assets" {
  /** The wasm's file name, which holds its hash. A translation's has its language for the first part. */
  export const wasmName: string;
  /** The size of that file. */
  export const wasmBytes: number;
  /** A hash of the loader without those two. Loaders that share it can run each other's wasm. */
  export const loaderHash: string;
  /** The file name of the module that only the main page needs. */
  export const pageName: string;
  /** Runs the Go release's wasm_exec.js with scope as its global object. */
  export function installGo(scope: object): void;
}

/** The file names of the worker's script and of its wasm. They lie in the site's root. */
declare module "build:worker" {
  export const scriptName: string;
  export const wasmName: string;
}

/** "build:text/link" has the messages of site/text whose ids start with "link.", by language and the rest of the id. */
declare module "build:text/*" {
  export const messages: Record<string, Record<string, string>>;
}
