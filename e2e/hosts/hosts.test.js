// Run by `make test-hosts`, which builds the sites first.
import { test } from "node:test";
import { launchChromium, launchFirefox } from "./browser.js";
import { takeCourse } from "./course.js";
import { walkSite } from "./firefox.js";

/** @type {Record<string, import("./course.js").Generator>} */
const generators = {
  mkdocs: { darkSwitch: "label[title=Dark]", clientSide: true },
  docusaurus: { darkSwitch: "[class*=colorModeToggle] button", clientSide: true, hydrated: "html[data-has-hydrated=true]" },
  vitepress: { darkSwitch: ".VPSwitchAppearance", clientSide: true, hydrated: ".VPSwitchAppearance[title^=Switch]" },
  sphinx: { darkSwitch: ".theme-toggle", clientSide: false },
  hugo: { darkSwitch: "#dark", clientSide: false },
};

for (const name of (process.env.HOSTS ?? "").trim().split(/\s+/)) {
  test(name, async (t) => {
    const browser = await (name === "firefox" ? launchFirefox() : launchChromium());
    try {
      await (name === "firefox" ? walkSite(t, browser) : takeCourse(t, browser, name, generators[name]));
    } finally {
      await browser.close();
    }
  });
}
