// The address of a playground: #j= holds a history, and #s= a script.

const version = 1;
const maxBytes = 2 << 20;

/**
 * @param {string} text a work in its stored form
 * @param {URL | string} page the main page's address
 * @returns {Promise<string>}
 */
export async function makeLink(text, page) {
  const plain = new Blob([text]);
  if (plain.size > maxBytes) throw new RangeError("this history is over 2 MiB, the limit for a link");
  const deflated = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate-raw"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`#j=${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, page).href;
}

/** @param {string} hash */
export const isLink = (hash) => /^#[js]=/.test(hash);

/**
 * @param {string} hash one that isLink
 * @returns {Promise<{kind: "link" | "script", text: string} | {fault: "damaged" | "newer" | "large"}>}
 */
export async function readLink(hash) {
  try {
    const body = decodeURIComponent(hash.slice(3));
    if (hash[1] === "s") return new Blob([body]).size > maxBytes ? { fault: "large" } : { kind: "script", text: body };
    const [, number, base64] = /^(\d+)\.(.*)$/s.exec(body) ?? [];
    if (Number(number) !== version) return { fault: Number(number) > version ? "newer" : "damaged" };
    const text = await inflate(Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0)));
    return text === undefined ? { fault: "large" } : { kind: "link", text };
  } catch {
    return { fault: "damaged" };
  }
}

/**
 * Gives up at the limit. A browser inflates each piece whole, so the pieces are small.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function inflate(bytes) {
  const piece = 1024;
  let fed = 0;
  const source = new ReadableStream({
    pull: (stream) => (fed < bytes.length ? stream.enqueue(bytes.subarray(fed, (fed += piece))) : stream.close()),
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks = [];
  for (let size = 0; size <= maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}
