// Gives the site's other pages the theme chosen on the main page, before they are first drawn.
import { read } from "./storage.js";

document.documentElement.dataset.theme = read("theme") ?? "system";
