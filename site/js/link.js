// Makes and reads links. A fragment that starts with #j= holds a history, and one with #s= a script.

/**
 * The number after #j= says how the history is wrapped: 1 is raw deflate in unpadded base64url.
 * The text inside has a version of its own, which only Go reads.
 */
const wrappingVersion = 1;
const maxBytes = 2 << 20;
/** A browser inflates each piece of its input whole, so small pieces let us stop soon after the limit. */
const pieceBytes = 1024;

/**
 * @typedef {{kind: "link" | "script", text: string}} LinkContent The kind "link" has a history's stored text.
 * @typedef {{fault: "damaged" | "newer" | "large"}} LinkFault
 */

/**
 * @param {string} text A history's stored text.
 * @param {URL | string} page The address of the page that is to open it.
 * @returns {Promise<string>}
 */
export async function makeLink(text, page) {
  const plain = new Blob([text]);
  if (plain.size > maxBytes) throw new RangeError("this history is over 2 MiB, the limit for a link");
  const deflated = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate-raw"))).arrayBuffer();
  return new URL(`#j=${wrappingVersion}.${toBase64URL(new Uint8Array(deflated))}`, page).href;
}

/** @param {string} hash */
export const isLink = (hash) => /^#[js]=/.test(hash);

/**
 * @param {string} hash A fragment for which isLink is true.
 * @returns {Promise<LinkContent | LinkFault>}
 */
export async function readLink(hash) {
  try {
    const body = decodeURIComponent(hash.slice("#j=".length));
    return hash.startsWith("#s=") ? readScript(body) : await readHistory(body);
  } catch {
    return { fault: "damaged" };
  }
}

/**
 * @param {string} text
 * @returns {LinkContent | LinkFault}
 */
function readScript(text) {
  return new Blob([text]).size > maxBytes ? { fault: "large" } : { kind: "script", text };
}

/**
 * @param {string} body What follows #j=.
 * @returns {Promise<LinkContent | LinkFault>}
 */
async function readHistory(body) {
  const [, digits, base64] = /^(\d+)\.(.*)$/s.exec(body) ?? [];
  const version = Number(digits);
  if (version > wrappingVersion) return { fault: "newer" };
  if (version !== wrappingVersion) return { fault: "damaged" };
  const text = await inflate(fromBase64URL(base64));
  return text === undefined ? { fault: "large" } : { kind: "link", text };
}

/** @param {Uint8Array} bytes */
function toBase64URL(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function fromBase64URL(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<string | undefined>} The text, or undefined if it is over the limit.
 */
async function inflate(bytes) {
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks = [];
  let size = 0;
  while (size <= maxBytes) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function inPieces(bytes) {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start < bytes.length) stream.enqueue(bytes.subarray(start, start + pieceBytes));
      else stream.close();
      start += pieceBytes;
    },
  });
}
