/** The module that cmd/build makes up while it bundles the loader. */
declare module "build:assets" {
  /** The wasm's file name, which holds its hash. */
  export const wasmName: string;
  /** The file name of the module that only the main page needs. */
  export const pageName: string;
  /** A hash of the loader without wasmName. Loaders that share it can run each other's wasm. */
  export const loaderHash: string;
  /** site/text, by language and id. */
  export const text: Record<string, Record<string, string>>;
  /** Runs the Go release's wasm_exec.js with scope as its global object. */
  export function installGo(scope: object): void;
}
