import { parsed } from "../dom.js";
import { watchBlocks } from "./blocks.js";
import { KafkaPlayground } from "./element.js";
import { watchLanding } from "./landing.js";
import { connected } from "./lifecycle.js";

/** Defines the element and looks for code blocks. A second copy of the loader on one page does nothing. */
export function install() {
  if (customElements.get("kafka-playground")) return;
  customElements.define("kafka-playground", KafkaPlayground);
  watchDocument();
  watchLanding();
  parsed().then(watchBlocks);
}

/** Tells the elements of changes to the document, with one listener for them all. */
function watchDocument() {
  const refreshAll = () => connected.forEach((lifecycle) => lifecycle.refresh());
  document.addEventListener("visibilitychange", refreshAll);
  new MutationObserver(refreshAll).observe(document, { subtree: true, attributeFilter: ["lang"] });
  // An element that was never scrolled to would print its script, answers included.
  addEventListener("beforeprint", () => connected.forEach((lifecycle) => lifecycle.demand()));
}
