// The entry point of the Web Worker. The first message brings the compiled wasm, and each message is one call.
import { installGo } from "build:assets";

/** @type {Promise<Record<string, (request: string) => string | undefined>> | undefined} */
let calls;

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {any} */
  const scope = { Object, Array, Uint8Array, Date };
  installGo(scope);
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
  return scope.calls;
}

onmessage = async ({ data: { module, name, request } }) => {
  try {
    calls ??= start(module);
    const reply = (await calls)[name](request);
    // Go gives no reply if it has ended, as it does when memory runs out.
    postMessage(reply ? JSON.parse(reply) : { crash: "the playground ran out of memory, or has a fault" });
  } catch (error) {
    postMessage({ crash: /** @type {Error} */ (error).message });
  }
};
