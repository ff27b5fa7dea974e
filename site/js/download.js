// Fetches the site's files, with errors that the element can show.

/**
 * What the reader can do about an error. It is set as the error's cause, and names a message of site/text.
 * @typedef {"retry" | "reload" | "offline"} Remedy
 */

/**
 * Fetches and reads a file, or throws an error that names it.
 * @template T
 * @param {URL | string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {RequestCache} [cache]
 */
export async function download(url, read, cache) {
  try {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch (error) {
    throw new Error(`${url}: ${/** @type {Error} */ (error).message}`, { cause: "retry" });
  }
}
