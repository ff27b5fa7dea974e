// Writes what an author copies: the Markdown, the HTML and the iframe.
import { sizeOf } from "../link.js";
import { withHeader } from "./header.js";

const iframeAttributes = [
  'title="Kafka Playground" width="100%" height="520" style="border:0"',
  'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads"',
].join(" ");

/**
 * The form is the one that link.js reads. Markdown and chat would end the link at a bare bracket or quote.
 * @param {string} script
 */
export function hashOf(script) {
  const text = encodeURIComponent(script.toWellFormed()).replaceAll("%3E", "%3e");
  return `#s=${text.replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}/${sizeOf(script)}.end`;
}

/**
 * @param {string} script
 * @param {object} context
 * @param {string} context.alone The script with all that it follows, since an iframe has no other script beside it.
 * @param {string} context.site The address of a page in the site's root.
 * @param {string} context.noscript What a reader without JavaScript is told.
 * @returns {Record<string, string>} The snippets, by the id of the box that shows each.
 */
export function snippets(script, { alone, site, noscript }) {
  const block = withHeader(script).replace(/\n*$/, "\n");
  const fence = fenceFor(block);
  const tag = `<script src="${escaped(new URL("kafka-playground.js", site).href)}" defer></script>`;
  const element = `<kafka-playground><pre>${escaped(block)}</pre></kafka-playground>`;
  const address = new URL(`embed.html${hashOf(alone)}`, site).href;
  return {
    tag,
    address,
    markdown: `${fence}text\n${block}${fence}\n`,
    html: `${tag}\n${element}\n<noscript>${escaped(noscript)}</noscript>\n`,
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
