// Prints the Embed page's snippets for each script of a JSON list on standard input. A Go test opens them.
import { readFileSync } from "node:fs";
import { withViews } from "../embedding/header.js";
import { snippets } from "../embedding/snippets.js";

/** @type {string[]} */
const scripts = JSON.parse(readFileSync(0, "utf8"));
// Every other author ticks some parts.
const ticked = scripts.map((script, i) => (i % 2 ? withViews(script, ["flow", "lag", "terminal"]) : script));
const context = { site: "https://example.org/play/embedding.html", noscript: "It needs JavaScript." };
console.log(JSON.stringify(ticked.map((script) => snippets(script, { ...context, alone: script }))));
