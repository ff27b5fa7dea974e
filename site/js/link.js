// Makes and reads links. A fragment that starts with #j= holds a history, and one with #s= a script.
//
// Mail and chat put punctuation after a link, escape it again, or wrap it over lines that start with "> ".
// Reading undoes that, as internal/link does.

/**
 * The number after #j= says how the history is wrapped: 1 is raw deflate in unpadded base64url.
 * The text inside has a version of its own, which only Go reads.
 */
const wrappingVersion = 1;
const maxBytes = 2 << 20;
/** A browser inflates each piece of its input whole, so small pieces let us stop soon after the limit. */
const pieceBytes = 1024;
/** A browser throws on what follows the deflated data, and drops that piece's output. So the end goes byte by byte. */
const tailBytes = 300;

const start = /^#(?:%20|%3E)*([js])(?:%20|%3E)*(=|%3[dD])/;
/** What a history may have gained, as bytes: a zero-width space, a no-break space, a soft hyphen, a space or >. */
const breaks = /\xe2\x80\x8b|\xc2[\xa0\xad]|[\s>]/g;
/** What a script may have gained where a line ended. The links that we make write their own > as %3e. */
const wraps = [/^$/g, /%20(%3E(%20)?)+/g, /(%3E(%20)?)+/g];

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
export const isLink = (hash) => start.test(hash);

/**
 * @param {string} hash A fragment for which isLink is true.
 * @returns {Promise<LinkContent | LinkFault>}
 */
export async function readLink(hash) {
  const [head = "", kind, equals] = start.exec(hash) ?? [];
  const body = hash.slice(head.length);
  if (kind === "j") return readHistory(body);
  // An escaped equals sign may mean that all was escaped twice. Once decoded, such a script still has no spaces.
  const once = equals === "=" ? undefined : decoded(body);
  const text = readScript(once && !/[ \n]/.test(once) ? once : body);
  if (text === undefined) return { fault: "damaged" };
  return sizeOf(text) > maxBytes ? { fault: "large" } : { kind: "script", text };
}

/**
 * A script has no checksum, so the links that we make end with its length in bytes, as in #s=echo%20a/6.end.
 * Without that mark, all that follows #s= is the script.
 * @param {string} body
 */
function readScript(body) {
  let hasMark = false;
  for (const wrap of wraps) {
    const match = /^([^/]*)\/(\d+)\.end/.exec(body.replace(wrap, ""));
    if (!match) continue;
    hasMark = true;
    const text = decoded(match[1]);
    if (text !== undefined && sizeOf(text) === Number(match[2])) return text;
  }
  return hasMark ? undefined : decoded(body);
}

/** @param {string} text */
export const sizeOf = (text) => new Blob([text]).size;

/** @param {string} escaped */
function decoded(escaped) {
  try {
    return decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
}

/**
 * A history has a checksum, so a guess at its end can do no harm.
 * @param {string} body What follows #j=.
 * @returns {Promise<LinkContent | LinkFault>}
 */
async function readHistory(body) {
  const plain = body.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const [, digits, base64] = /^(\d+)\.([\w+/-]*)/.exec(plain.replace(breaks, "")) ?? [];
  const version = Number(digits);
  if (version > wrappingVersion) return { fault: "newer" };
  if (version !== wrappingVersion) return { fault: "damaged" };
  return inflate(fromBase64URL(base64.length % 4 === 1 ? base64.slice(0, -1) : base64));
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
 * @returns {Promise<LinkContent | LinkFault>}
 */
async function inflate(bytes) {
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks = [];
  let size = 0;
  while (size <= maxBytes) {
    const { done, value } = await reader.read().catch(() => ({ done: false, value: undefined }));
    if (!value) {
      const text = await new Blob(chunks).text();
      // After an error, only a text that has reached its last line is whole.
      return done || /\ncheck \w+\n$/.test(text) ? { kind: "link", text } : { fault: "damaged" };
    }
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel().catch(() => {}); // It may have failed by now.
  return { fault: "large" };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function inPieces(bytes) {
  let from = 0;
  return new ReadableStream({
    pull(stream) {
      const to = Math.max(from + 1, Math.min(from + pieceBytes, bytes.length - tailBytes));
      if (from < bytes.length) stream.enqueue(bytes.subarray(from, to));
      else stream.close();
      from = to;
    },
  });
}
