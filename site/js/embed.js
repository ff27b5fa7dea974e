// The entry point of embed.html: one widget, from the script or the history in the address.
import { wasmName } from "build:assets";
import { messages } from "build:text/link";
import { create } from "./dom.js";
import { install } from "./element/install.js";
import { languageOf } from "./language.js";
import { isLink, readLink } from "./link.js";
import { compileFromScript, site, textName } from "./site.js";

async function show() {
  const element = document.createElement("kafka-playground");
  const query = new URLSearchParams(location.search);
  element.toggleAttribute("fill");
  for (const name of ["view", "seed", "theme"]) {
    if (query.has(name)) element.setAttribute(name, query.get(name) ?? "");
  }
  document.documentElement.lang = languageOf(document.body);
  const link = isLink(location.hash) ? await readLink(location.hash) : undefined;
  if (link && "fault" in link) {
    const textContent = messages[document.documentElement.lang][link.fault];
    document.body.replaceChildren(create("p", { role: "alert", textContent }));
    return;
  }
  if (link?.kind === "script") element.append(create("pre", { textContent: link.text }));
  if (link?.kind === "link") element.setAttribute("history", link.text);
  document.body.replaceChildren(element);
}

// Events do not leave a frame, so they are posted to its parent.
for (const type of /** @type {const} */ (["kafka-step", "kafka-goal", "kafka-complete"])) {
  document.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, "*"));
}
// A sandboxed frame has no origin, so a fetch would need CORS headers from the server.
if (origin === "null") {
  site.compile = () => compileFromScript(wasmName);
  site.compileText = (stem) => compileFromScript(textName(stem));
}
install();
addEventListener("hashchange", show);
show();
