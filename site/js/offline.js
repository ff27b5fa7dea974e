// The entry point of offline.html, which holds all that the loader would fetch.
import { site } from "./engine.js";
import { install } from "./install.js";
import { compilePacked } from "./packed.js";
import * as page from "./page.js";

site.compile = () => compilePacked(document.getElementById("wasm")?.textContent ?? "");
site.loadPage = async () => page;
site.playgroundURL = () => new URL(location.href);
install();
