// Fetches the site's files, with errors that the element can show.

/**
 * What the reader can do about an error. It is set as the error's cause, and names a message of site/text.
 * @typedef {"retry" | "reload" | "offline"} Remedy
 */

let unfinished = new AbortController();

/** Starts each download that has not ended again. Their callers go on waiting. */
export function restartDownloads() {
  unfinished.abort();
  unfinished = new AbortController();
}

/**
 * Fetches and reads a file, or throws an error that names it.
 * @template T
 * @param {URL | string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {RequestCache} [cache]
 * @returns {Promise<T>}
 */
export async function download(url, read, cache) {
  const { signal } = unfinished;
  try {
    const response = await fetch(url, { cache, signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch (error) {
    if (signal.aborted) return download(url, read, "reload");
    throw new Error(`${url}: ${/** @type {Error} */ (error).message}`, { cause: "retry" });
  }
}
