// The entry point of index.js, the main page's one script. It leaves out what only a host page needs.
import { define } from "./element/define.js";
import { guardTypedLines, MainPage, Preview } from "./page.js";
import { site } from "./site.js";

site.loadPage = async () => ({ guardTypedLines, MainPage, Preview });
define();
