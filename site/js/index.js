// The entry point of index.js, the main page's one script. It leaves out what only a host page needs.
import { network } from "./download.js";
import { define } from "./element/define.js";
import { guardTypedLines, MainPage, Preview } from "./page.js";
import { site } from "./site.js";

// WebKit hands a preloaded file only to a request of this kind, and would otherwise download the engine twice.
// Such a request cannot read from another origin, to which a host may redirect it.
network.fetch = async (url, init) => {
  const response = await fetch(url, { ...init, mode: "no-cors", credentials: "include" });
  return response.type === "opaque" ? fetch(url, init) : response;
};
site.loadPage = async () => ({ guardTypedLines, MainPage, Preview });
define();
