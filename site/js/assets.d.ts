/** The module that cmd/build makes up while it bundles the loader. */
declare module "build:assets" {
  /** The wasm's file name, which holds its hash. */
  export const wasmName: string;
  /** site/css/element.css, minified. */
  export const css: string;
  /** site/text, by language and id. */
  export const text: Record<string, Record<string, string>>;
  /** Runs the Go release's wasm_exec.js with scope as its global object. */
  export function installGo(scope: object): void;
}
