// One walk through the packaged site, for each browser: the lab, Share, a reload, a lesson, widgets and offline.html.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { phone, Tab, until, wide, work } from "./browser.js";
import { answer, inOrder, overhang, scriptsOf, solve } from "./course.js";
import { serve } from "./server.js";

/** @import {Widget} from "./browser.js" */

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

/**
 * Unpacks the site's zip, and adds two pages that are written by hand.
 * @param {string} folder
 */
function unpack(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("unzip", ["-q", join(import.meta.dirname, "../../packages/kafka-playground-site.zip"), "-d", folder]);
  const scripts = scriptsOf("keys");
  const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Keys</title>`;
  writeFileSync(
    join(folder, "index.html"),
    `${head}<script src="kafka-playground/kafka-playground.js" defer></script>
    <style>body:has(:checked) { background: #111; color: #eee }</style>
    <label><input type="checkbox"> Dark</label>
    ${scripts.map((script) => `<pre>${script.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`).join("")}`,
  );
  // The frame fills the window, so that a point is the same in both.
  writeFileSync(
    join(folder, "framed.html"),
    `${head}<iframe src="kafka-playground/embed.html?lang=en#s=${encodeURIComponent(scripts[0])}"
      style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
      sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads"></iframe>`,
  );
}

/**
 * @param {import("node:test").TestContext} t
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} name
 */
export async function walkSite(t, browser, name) {
  const folder = join(work, name);
  unpack(folder);
  const server = await serve(folder);
  t.after(server.close);
  const site = `${server.base}kafka-playground/`;
  const offline = pathToFileURL(join(folder, "kafka-playground/offline.html")).href;
  const tab = await Tab.open(browser, [server.base, offline]);
  const { page } = tab;
  const check = inOrder(t, tab, name);
  /** @param {Widget} widget */
  const started = async (widget) => (await widget.start(), widget);
  /**
   * @param {string} address
   * @param {number} count
   */
  const visit = async (address, count) => {
    await page.goto("about:blank");
    await page.goto(address, { waitUntil: "domcontentloaded" });
    return tab.widgets(count);
  };
  /**
   * Takes a wide and a narrow screenshot.
   * @param {Widget} widget
   * @param {string} title
   */
  const look = async (widget, title) => {
    for (const [size, viewport] of Object.entries({ phone, wide })) {
      await page.setViewport(viewport);
      await until(() => widget.element.evaluate(overhang), 0);
      await widget.element.evaluate((e) => e.scrollIntoView({ behavior: "instant" }));
      await tab.screenshotOfWindow(`${name}-${title}-${size}`);
    }
  };
  /**
   * Presses "Open in the playground", and checks the new tab.
   * @param {Widget} widget
   * @param {string} ends
   */
  const opensInNewTab = async (widget, ends) => {
    await widget.press("open-playground");
    const opened = await Tab.find(browser, `${site}index.html`);
    await (await started((await opened.widgets(1))[0])).endsAt(ends);
    assert.equal(await opened.page.evaluate(() => window.opener === null), true);
    await opened.page.close();
    await page.bringToFront();
  };
  /** @type {Widget} */
  let lab;

  await check("Next and Back work before the engine arrives, and the lab runs on to its end", async () => {
    const release = server.holdWasm();
    [lab] = await visit(`${site}?lang=en`, 1);
    await lab.endsAt("3 3 2");
    await lab.press("next");
    await lab.shows(".progress", /2 of 9/);
    await lab.press("back"); // This hides the time bar's menus again.
    await lab.shows(".progress", /1 of 9/);
    await takeSteps(lab, labSteps.slice(0, 2));
    await lab.shows(".progress", /3 of 9/);
    await tab.screenshotOfWindow(`${name}-waiting`);
    release();
    await lab.start();
    await lab.shows(".progress", /3 of 9/);
    assert.equal(server.wasmRequests(), 1, "the engine is fetched again");
    await takeSteps(lab, labSteps.slice(2));
    await lab.shows(".progress", /Done/);
    await look(lab, "lab");
  });

  await check("the prompt grows with its text", async () => {
    const isTall = () => lab.element.evaluate((e) => e.shadowRoot.querySelector(".entry textarea").offsetHeight > 30);
    await lab.click(".entry textarea");
    await page.keyboard.type(`sim produce --topic orders --entities 1 --count 1 # ${"long ".repeat(30)}`);
    await until(isTall, true);
    await page.keyboard.type("\n");
    await lab.endsAt("3 3 4 2 2 0");
    await until(isTall, false);
    await page.keyboard.press("ArrowUp");
    await until(isTall, true);
    await lab.clearPrompt();
    await until(isTall, false);
  });

  let link = "";
  await check("Share copies its link", async () => {
    await lab.press("share");
    await lab.shows("#share [role=status]", /^Copied/);
    [link] = await lab.texts("[name=link]");
    await look(lab, "share");
    await lab.press("share");
    await lab.pastes(link);
  });

  await check("a reload keeps later work, and the link opens the state that was shared", async () => {
    await lab.enter("sim produce --topic orders --entities 1 --count 2");
    await lab.endsAt("3 3 4 2 4 0");
    await page.reload();
    await (await started((await tab.widgets(1))[0])).endsAt("3 3 4 2 4 0");
    await (await started((await visit(link, 1))[0])).endsAt("3 3 4 2 2 0");
  });

  await check("a lesson asks its question, and its exercise stays solved after a reload", async () => {
    const [first, , exercise] = await visit(`${site}lessons/en/01-log.html`, 3);
    await first.start();
    await first.click("button", "All the events");
    await first.shows(".then", /A queue would have deleted/);
    await look(first, "lesson");
    await exercise.start();
    await exercise.enter(
      "kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders --reset-offsets --to-offset 2 --execute",
    );
    await until(() => page.evaluate(() => document.querySelectorAll(".mark.done").length), 1);
    await page.reload();
    await (await started((await tab.widgets(3))[2])).shows(".stdout", /NEW-OFFSET/);
  });

  await check("blocks become widgets, which follow the page's colours, hand in and open the playground", async () => {
    const [lesson, exercise] = await visit(server.base, 2);
    await answer(await started(lesson));
    await lesson.press("next");
    await lesson.shows(".stdout", /\*shipped\* {2}発送/);
    assert.equal(await lesson.isDark(), false);
    await tab.click("input");
    await until(() => lesson.isDark(), true);
    await look(lesson, "widget");
    await solve(exercise);
    await exercise.press("hand-in");
    await exercise.shows(".homework", /^Copied/);
    await exercise.pastes((await exercise.texts("[name=homework]"))[0]);
    await opensInNewTab(exercise, "0 3 0 0 0 0");
  });

  await check("a widget in a sandboxed frame opens the playground", async () => {
    await page.goto(`${server.base}framed.html`);
    await until(() => page.frames().length, 2);
    const lesson = await started((await tab.widgets(1, page.frames()[1]))[0]);
    await answer(lesson);
    await opensInNewTab(lesson, "0 3 0");
  });

  await check("offline.html runs the lab from a file", async () => {
    await takeSteps(await started((await visit(`${offline}?lang=en`, 1))[0]), labSteps.slice(0, 2));
  });
}

/**
 * @param {Widget} lab
 * @param {typeof labSteps} steps
 */
async function takeSteps(lab, steps) {
  for (const [selector, want] of steps) {
    await lab.press("next");
    await lab.shows(selector, want);
    await lab.shows("[data-click=interrupt]", []);
  }
}
