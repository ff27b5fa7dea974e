// The entry point of kafka-playground.js. A second copy on one page does nothing.
import { watchBlocks } from "./blocks.js";
import { parsed } from "./dom.js";
import { KafkaPlayground, watchPage } from "./element.js";

if (!customElements.get("kafka-playground")) {
  customElements.define("kafka-playground", KafkaPlayground);
  watchPage();
  parsed().then(watchBlocks);
}
