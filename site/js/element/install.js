import { parsed } from "../dom.js";
import { watchBlocks } from "./blocks.js";
import { define } from "./define.js";
import { watchLanding } from "./landing.js";

/** Defines the element and looks for code blocks. A second copy of the loader on one page does nothing. */
export function install() {
  if (customElements.get("kafka-playground")) return;
  watchLanding();
  define();
  parsed().then(watchBlocks);
}
