// Writes what an author copies: the Markdown, the HTML and the iframe.
import { withHeader } from "./header.js";
import { say } from "./text.js";

const iframeAttributes = [
  'title="Kafka Playground" width="100%" height="520" style="border:0"',
  'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads"',
].join(" ");

/**
 * @param {string} script
 * @param {string} hash The fragment of a link to the script.
 * @returns {Record<string, string>} The snippets, by the id of the box that shows each.
 */
export function snippets(script, hash) {
  const block = withHeader(script).replace(/\n*$/, "\n");
  const fence = fenceFor(block);
  const tag = `<script src="${escaped(new URL("kafka-playground.js", location.href).href)}" defer></script>`;
  const element = `<kafka-playground><pre>${escaped(block)}</pre></kafka-playground>`;
  const address = new URL(`embed.html${hash}`, location.href).href;
  return {
    tag,
    address,
    markdown: `${fence}text\n${block}${fence}\n`,
    html: `${tag}\n${element}\n<noscript>${escaped(say("embedding.noscript"))}</noscript>\n`,
    iframe: `<iframe ${iframeAttributes} src="${escaped(address)}"></iframe>\n`,
  };
}

/**
 * A fence has at least three backticks, and more than any run of them in the code.
 * @param {string} code
 */
function fenceFor(code) {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  return "`".repeat(longestRun + 1);
}

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
