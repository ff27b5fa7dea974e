// Run by `make test-hosts`, which builds the sites first.
import { test } from "node:test";
import { launchChromium, launchFirefox } from "./browser.js";
import { takeCourse } from "./course.js";
import { presentSlides } from "./slides.js";
import { walkSite } from "./walk.js";
import { launchWebKit } from "./webkit.js";

/** @type {(...selectors: string[]) => import("./course.js").Generator["darken"]} */
const clicking = (...selectors) => async (tab) => {
  for (const selector of selectors) await tab.click(selector);
};

/** @type {Record<string, import("./course.js").Generator>} */
const generators = {
  mkdocs: { darken: clicking("label[title=Dark]"), clientSide: true },
  docusaurus: { darken: clicking("[class*=colorModeToggle] button"), clientSide: true, hydrated: "html[data-has-hydrated=true]" },
  vitepress: { darken: clicking(".VPSwitchAppearance"), clientSide: true, hydrated: ".VPSwitchAppearance[title^=Switch]" },
  sphinx: { darken: clicking(".theme-toggle"), clientSide: false },
  hugo: { darken: clicking("#dark"), clientSide: false },
  jekyll: { clientSide: false },
  mdbook: { darken: clicking("#mdbook-theme-toggle", "#mdbook-theme-navy"), sidebarSwitch: "#mdbook-sidebar-toggle", clientSide: false },
  starlight: { darken: (tab) => tab.page.select("starlight-theme-select select", "dark"), clientSide: false },
};

const browsers = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };

for (const name of (process.env.HOSTS ?? "").trim().split(/\s+/)) {
  test(name, async (t) => {
    const browser = await (browsers[name] ?? launchChromium)();
    try {
      if (name in browsers) await walkSite(t, browser, name);
      else if (name === "reveal") await presentSlides(t, browser, name);
      else await takeCourse(t, browser, name, generators[name]);
    } finally {
      await browser.close();
    }
  });
}
