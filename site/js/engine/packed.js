// Compiles the site's WebAssembly modules, which are shipped gzipped twice.

/**
 * Compiles a module while it arrives.
 * @param {ReadableStream} gzipped
 */
export function compileGzipped(gzipped) {
  const wasm = gzipped.pipeThrough(new DecompressionStream("gzip")).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Compiles a module that came as text. A file on a disk and a sandboxed frame cannot fetch the usual one.
 * @param {string} base64
 */
export function compilePacked(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return compileGzipped(new Blob([bytes]).stream());
}
