// The entry point of the Web Worker. The first message brings the compiled wasm, and each message is one call.
import { runGo } from "../engine/go.js";

/** @type {Promise<Record<string, (request: string) => string | undefined>> | undefined} */
let calls;

onmessage = async ({ data: { module, name, request } }) => {
  try {
    calls ??= runGo(module).then((scope) => scope.calls);
    const reply = (await calls)[name](request);
    // Go gives no reply if it has ended, as it does when memory runs out.
    postMessage(reply ? JSON.parse(reply) : { crash: "the playground ran out of memory, or has a fault" });
  } catch (error) {
    postMessage({ crash: /** @type {Error} */ (error).message });
  }
};
