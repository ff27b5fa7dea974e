// The entry point of offline.html, which holds all that the loader would fetch.
import { define } from "./element/define.js";
import { compilePacked } from "./engine/packed.js";
import { guardTypedLines, MainPage, Preview } from "./page.js";
import { site } from "./site.js";

/** @param {string} name The stem of the module's file. */
const compileInline = (name) => compilePacked(document.getElementById(`wasm-${name}`)?.textContent ?? "");

site.compile = () => compileInline("kafka-playground");
site.compileText = compileInline;
site.compileStyle = () => compileInline("style");
site.loadPage = async () => ({ guardTypedLines, MainPage, Preview });
site.playgroundURL = () => new URL(location.href);
define();
