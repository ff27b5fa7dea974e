// Reads and edits the #!kafka line of a script.

const defaultViews = ["log", "terminal"];
const viewOption = /[ \t]+view=((?:,[ \t]*|\S)*)/;

/** @param {string} script */
export const withHeader = (script) => (/^\s*#!kafka(\s|$)/.test(script) ? script.trimStart() : `#!kafka\n${script}`);

/** @param {string} script */
export function viewsOf(script) {
  const [header] = withHeader(script).split("\n");
  return viewOption.exec(header)?.[1].split(/[\s,"']+/) ?? defaultViews;
}

/**
 * @param {string} script
 * @param {string[]} views
 */
export function withViews(script, views) {
  const option = views.length > 0 ? ` view=${views}` : "";
  /** @param {string} header */
  const edit = (header) => header.replace(viewOption, "").replace("#!kafka", `#!kafka${option}`);
  return withHeader(script).replace(/.*/, edit);
}

/** @param {string} script */
export const followsAnother = (script) => /^\s*#!kafka.*\safter=/.test(script);
