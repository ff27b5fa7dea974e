// The entry point of offline.html, which holds all that the loader would fetch.
import { install } from "./element/install.js";
import { compilePacked } from "./engine/packed.js";
import * as page from "./page.js";
import { site } from "./site.js";

site.compile = () => compilePacked(document.getElementById("wasm")?.textContent ?? "");
site.loadPage = async () => page;
site.playgroundURL = () => new URL(location.href);
install();
