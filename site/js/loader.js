// The entry point of kafka-playground.js.
import { pageName } from "build:assets";
import { install } from "./element/install.js";
import { loaderURL, site } from "./site.js";

site.loadPage = () => import(new URL(pageName, loaderURL).href);
install();
