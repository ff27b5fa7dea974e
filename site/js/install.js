import { watchBlocks } from "./blocks.js";
import { parsed } from "./dom.js";
import { KafkaPlayground, watchPage } from "./element.js";

/** Defines the element and looks for code blocks. A second copy on one page does nothing. */
export function install() {
  if (customElements.get("kafka-playground")) return;
  customElements.define("kafka-playground", KafkaPlayground);
  watchPage();
  parsed().then(watchBlocks);
}
