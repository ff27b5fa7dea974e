// The packaged site in Firefox: the whole lab, a widget, and the one-file copy.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Tab, until, work } from "./browser.js";
import { answer, inOrder } from "./course.js";
import { serve } from "./server.js";

/** Unpacks the site's zip, and adds a page that is written by hand. */
function unpack() {
  const folder = join(work, "firefox");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("unzip", ["-q", join(import.meta.dirname, "../../packages/kafka-playground-site.zip"), "-d", folder]);
  const script = /^#!kafka[^`]*/m.exec(readFileSync(join(import.meta.dirname, "course/keys.md"), "utf8"))[0];
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta charset="utf-8"><title>Keys</title>
    <script src="kafka-playground/kafka-playground.js" defer></script>
    <pre><code>${script.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`,
  );
  return folder;
}

/**
 * @param {import("node:test").TestContext} t
 * @param {import("puppeteer-core").Browser} browser
 */
export async function walkSite(t, browser) {
  const folder = unpack();
  const server = await serve(folder);
  t.after(server.close);
  const offline = pathToFileURL(join(folder, "kafka-playground/offline.html")).href;
  const tab = await Tab.open(browser, [server.base, offline]);
  const check = inOrder(t, tab, "firefox");
  /** @param {string} address */
  const open = async (address) => {
    await tab.page.goto(address);
    const [widget] = await tab.widgets(1);
    await widget.start();
    return widget;
  };
  /** @param {import("./browser.js").Widget} lab */
  const walk = async (lab) => {
    await lab.endsAt("3 3 2");
    for (const [selector, want] of labSteps) {
      await lab.press("next");
      await lab.shows(selector, want);
      await lab.shows("[data-click=interrupt]", []);
    }
    await lab.shows(".progress", /Done/);
  };

  await check("the lab runs to its end, and its link opens the same state", async () => {
    const lab = await open(`${server.base}kafka-playground/?lang=en`);
    await walk(lab);
    await lab.enter("sim get end orders");
    await until(async () => (await lab.texts(".stdout")).at(-1), "13");
    await tab.screenshot("firefox-lab");
    const link = await lab.element.evaluate((e) => e.link());
    await tab.page.goto("about:blank");
    await (await open(link)).endsAt("3 3 4 2 1 0");
  });

  await check("a block becomes a widget", async () => {
    const lesson = await open(server.base);
    await answer(lesson);
    await lesson.press("next");
    await lesson.shows(".stdout", /\*shipped\* {2}発送/);
    await tab.screenshot("firefox-widget");
  });

  await check("offline.html runs the lab from a file", async () => walk(await open(`${offline}?lang=en`)));
}

/** @type {[string, RegExp][]} What each step of the lab leaves on view. */
const labSteps = [
  [".stdout", /Partition:1\torder-1\tshipped/],
  [".stdout", /CURRENT-OFFSET/],
  [".team", /analytics.*lag 5/],
  [".stdout", /analytics +orders/],
  [".log-end i", /^3,3,2,0,0,0$/],
  [".log-end i", /^3,3,4,2,1,0$/],
  [".stdout", /orders:2:4/],
  [".stdout", /Partition:4\torder-1\tdelivered/],
  [".rows", /InvalidPartitionsException/],
];
