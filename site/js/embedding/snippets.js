// What an author copies, and the header line that the page edits for them.
import { say } from "./text.js";

const defaultViews = ["log", "terminal"];
const viewOption = /[ \t]+view=((?:,[ \t]*|\S)*)/;

/** @param {string} script */
const withHeader = (script) => (/^\s*#!kafka(\s|$)/.test(script) ? script.trimStart() : `#!kafka\n${script}`);

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @param {string} script */
export const viewsOf = (script) => viewOption.exec(withHeader(script).split("\n")[0])?.[1].split(/[\s,"']+/) ?? defaultViews;

/**
 * @param {string} script
 * @param {string[]} views
 */
export function withViews(script, views) {
  const option = views.length > 0 ? ` view=${views}` : "";
  return withHeader(script).replace(/.*/, (header) => header.replace(viewOption, "").replace("#!kafka", `#!kafka${option}`));
}

/**
 * @param {string} script
 * @param {string} hash how an address holds it
 * @returns {Record<string, string>} by the id of the box that shows each
 */
export function snippets(script, hash) {
  const block = withHeader(script).replace(/\n*$/, "\n");
  const fence = "`".repeat((block.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  const tag = `<script src="${escaped(new URL("kafka-playground.js", location.href).href)}" defer></script>`;
  const address = new URL(`embed.html${hash}`, location.href).href;
  return {
    tag,
    address,
    markdown: `${fence}text\n${block}${fence}\n`,
    html: `${tag}\n<kafka-playground><pre>${escaped(block)}</pre></kafka-playground>\n<noscript>${escaped(say("embedding.noscript"))}</noscript>\n`,
    iframe: `<iframe title="Kafka Playground" width="100%" height="520" style="border:0" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" src="${escaped(address)}"></iframe>\n`,
  };
}
