import { KafkaPlayground } from "./element.js";
import { connected } from "./lifecycle.js";

/** Defines the element. That is all that a page needs if it is one playground and nothing else. */
export function define() {
  customElements.define("kafka-playground", KafkaPlayground);
  watchDocument();
}

/** Tells the elements of changes to the document, with one listener for them all. */
function watchDocument() {
  const refreshAll = () => connected.forEach((lifecycle) => lifecycle.refresh());
  document.addEventListener("visibilitychange", refreshAll);
  new MutationObserver(refreshAll).observe(document, { subtree: true, attributeFilter: ["lang"] });
  // An element that was never scrolled to would print its script, answers included.
  addEventListener("beforeprint", () => connected.forEach((lifecycle) => lifecycle.demand()));
}
