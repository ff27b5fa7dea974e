// A static host, as plain as GitHub Pages, that serves a folder from a sub-path on loopback.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const subPath = "/course/";
/** The address that the sites are built for. A sitemap holds it, and Material navigates by its sitemap. */
const publishedOrigin = "https://example.org";

/** @type {Record<string, string>} */
const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
};

/** @param {string} folder */
export async function serve(folder) {
  /** @type {string[]} */
  const requests = [];
  let wasmAllowed = Promise.resolve();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", origin);
    requests.push(pathname);
    if (pathname.endsWith(".wasm")) await wasmAllowed;
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    const file = pathname.startsWith(subPath) && (await find(join(folder, pathname.slice(subPath.length))));
    if (!file) return response.writeHead(404).end();
    const body = file.path.endsWith("sitemap.xml") ? String(file.body).replaceAll(publishedOrigin, origin) : file.body;
    // Uncached, so that every fetch is counted.
    response.writeHead(200, { "Content-Type": types[extname(file.path)] ?? "text/plain", "Cache-Control": "no-store" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  return {
    base: origin + subPath,
    wasmRequests: () => requests.filter((path) => path.endsWith(".wasm")).length,
    /** Holds the engine back, until the function that it returns is called. */
    holdWasm() {
      let release;
      wasmAllowed = new Promise((resolve) => (release = resolve));
      return release;
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** @param {string} name */
async function find(name) {
  for (const path of [name, join(name, "index.html"), `${name}.html`]) {
    const body = await readFile(path).catch(() => undefined);
    if (body) return { path, body };
  }
  return undefined;
}
