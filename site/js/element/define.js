import { KafkaPlayground } from "./element.js";
import { connected } from "./lifecycle.js";

/** Defines the element. That is all that a page needs if it is one playground and nothing else. */
export function define() {
  customElements.define("kafka-playground", KafkaPlayground);
  // One listener tells all the elements of a change to the document.
  const refreshAll = () => connected.forEach((lifecycle) => lifecycle.refresh());
  document.addEventListener("visibilitychange", refreshAll);
  new MutationObserver(refreshAll).observe(document, { subtree: true, attributeFilter: ["lang"] });
  // An element that was never scrolled to would print its script, answers included.
  addEventListener("beforeprint", () => connected.forEach((lifecycle) => lifecycle.demand()));
}
