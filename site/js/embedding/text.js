// The Embed page's words, in the reader's language.
import { messages as embedding } from "build:text/embedding";
import { messages as frame } from "build:text/frame";
import { messages as link } from "build:text/link";
import { languageOf } from "../language.js";

const language = languageOf(document.body);

/** @type {Record<string, typeof frame>} */
const catalogues = { embedding, frame, link };

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} id A message of site/text.
 * @param {string} detail It replaces the {0} in the message.
 */
export function say(id, detail = "") {
  const dot = id.indexOf(".");
  return catalogues[id.slice(0, dot)][language][id.slice(dot + 1)].replace("{0}", () => detail);
}

export function translate() {
  document.documentElement.lang = language;
  document.title = `${say("embedding.title")} · Kafka Playground`;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const a of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".top a"))) {
    if (a.hreflang) a.ariaCurrent = String(a.hreflang === language);
    else if (a.dataset.text === "frame.lessons") a.href = `lessons/${language}/index.html`;
    else a.search = `lang=${language}`;
  }
}

export const example = () => `#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 \\
  --create --topic orders --partitions 3
#: start

# ${say("embedding.example.caption")}
#: ask ${say("embedding.example.ask")}
sim produce --topic orders --entities 1 --count 3
#: then ${say("embedding.example.then")}

#: goal partitions orders = 6 | ${say("embedding.example.goal")}
#: hint ${say("embedding.example.hint")}
#: solution
kafka-topics.sh --bootstrap-server localhost:9092 \\
  --alter --topic orders --partitions 6
`;
