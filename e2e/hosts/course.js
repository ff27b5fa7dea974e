// What a reader does with the course in course/, whatever built it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { phone, Tab, until, wide, work } from "./browser.js";
import { serve } from "./server.js";

/** @import {Widget} from "./browser.js" */

/**
 * @typedef {object} Generator
 * @property {(tab: Tab) => Promise<unknown>} [darken] uses the theme's own dark switch, if it has one
 * @property {string} [sidebarSwitch] a selector, if the sidebar stays open in a narrow window and pushes the page aside
 * @property {boolean} clientSide whether links are followed without loading a new document
 * @property {string} [hydrated] a selector that matches once the theme's script has taken over
 */

/** @param {string} page */
export const scriptsOf = (page) =>
  readFileSync(join(import.meta.dirname, "course", `${page}.md`), "utf8").match(/^#!kafka[^`]*/gm).map((script) => script.trimEnd());

/**
 * Returns a way to run parts of a test in order. Each builds on the last, so a failure skips the rest.
 * @param {import("node:test").TestContext} t
 * @param {Tab} tab
 * @param {string} name
 */
export function inOrder(t, tab, name) {
  let failed = false;
  return (/** @type {string} */ title, /** @type {() => Promise<unknown>} */ part) =>
    t.test(title, { skip: failed }, async () => {
      try {
        await part();
      } catch (error) {
        failed = true;
        await tab.screenshot(`${name}-failed`);
        throw error;
      } finally {
        for (const complaint of tab.complaints) t.diagnostic(complaint);
      }
      assert.deepEqual(tab.complaints.splice(0), []);
    });
}

/**
 * @param {import("node:test").TestContext} t
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} name
 * @param {Generator} generator
 */
export async function takeCourse(t, browser, name, generator) {
  const server = await serve(join(work, name, "built"));
  t.after(server.close);
  const tab = await Tab.open(browser, [server.base]);
  const { page } = tab;
  const check = inOrder(t, tab, name);
  await page.evaluateOnNewDocument(recordEvents);
  /** @param {string} type returns the details of such events, without the hash of the script */
  const events = async (type) => {
    const details = await page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted).map((event) => event.detail), type);
    for (const detail of details) delete detail.id;
    return details;
  };
  const hydrated = () => page.waitForSelector(generator.hydrated ?? "body");
  /** @param {string} title */
  const arrive = async (title) => {
    await page.waitForFunction((text) => [...document.querySelectorAll("h1")].some((h) => h.textContent.startsWith(text)), {}, title);
    await hydrated();
  };
  /** @param {string} title */
  const follow = async (title) => {
    await tab.click(`a:is(${["", "/", ".html"].map((end) => `[href$="${title.toLowerCase()}${end}"]`)})`);
    await arrive(title);
  };
  /** @type {Widget} */
  let lesson;
  /** @type {Widget} */
  let exercise;

  await check("a page without a widget does not fetch the engine", async () => {
    await page.goto(server.base, { waitUntil: "networkidle0" });
    await hydrated();
    assert(await page.evaluate(() => Boolean(customElements.get("kafka-playground"))), "the loader has not run");
    assert.equal(server.wasmRequests(), 0);
  });

  await check("a block becomes a widget with the exact script, and others are left alone", async () => {
    await follow("Keys");
    await (await tab.widgets(2))[0].start();
    // Only a page that loads with its blocks in it is hydrated around them.
    await page.reload();
    await hydrated();
    [lesson, exercise] = await tab.widgets(2);
    await lesson.start();
    assert.equal((await lesson.script()).trimEnd(), scriptsOf("keys")[0]);
    await lesson.endsAt("0 0 0");
    const blocks = await page.$$eval("pre", (all) => all.filter((pre) => pre.checkVisibility()).map((pre) => pre.textContent.trim()));
    assert.deepEqual(blocks, ['echo "no widget here"']);
    await tab.screenshot(`${name}-start`);
  });

  await check("a question holds a step, and steps go forward and back", async () => {
    await answer(lesson);
    await lesson.press("next");
    await lesson.shows(".stdout", ['{"id":1}', `it's "paid" -- <b>&amp;</b>`, "  *shipped*  発送"]);
    await until(() => events("kafka-complete").then((all) => all.map((event) => event.name)), ["keys"]);
    await lesson.press("back");
    await lesson.shows(".stdout", []);
    assert.deepEqual(await events("kafka-step"), [1, 2, 1].map((step) => ({ name: "keys", step, steps: 2 })));
  });

  await check("keys do not reach the theme's shortcuts", () => typeShortcuts(lesson));

  await check("a chained exercise starts where the first script ends, and reports its solving", async () => {
    await solve(exercise);
    await until(async () => (await events("kafka-complete")).at(-1), { name: "grow", hints: 1, solution: false });
    await lesson.endsAt("0 3 0");
  });

  await check("widgets are light, and follow the theme's dark switch if there is one", async () => {
    const darkness = () => Promise.all([lesson.isDark(), exercise.isDark()]);
    assert.deepEqual(await darkness(), [false, false]);
    await tab.screenshot(`${name}-light`);
    if (!generator.darken) return;
    await generator.darken(tab);
    await until(darkness, [true, true]);
    await lesson.endsAt("0 3 0");
    await tab.screenshot(`${name}-dark`);
  });

  await check("nothing sticks out on a phone", async () => {
    const toggleSidebar = () => generator.sidebarSwitch && tab.click(generator.sidebarSwitch);
    await toggleSidebar();
    await page.setViewport(phone);
    await until(() => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
    for (const widget of [lesson, exercise]) await until(() => widget.element.evaluate(overhang), 0);
    await tab.screenshot(`${name}-phone`);
    await page.setViewport(wide);
    await toggleSidebar();
  });

  await check("another page has its own widget, and so has this one after Back", async () => {
    const fetched = server.wasmRequests();
    assert.equal(fetched, 2, "one request for each of the two loads of this page");
    await follow("Groups");
    const [other] = await tab.widgets(1);
    await other.start();
    assert.equal((await other.script()).trimEnd(), scriptsOf("groups")[0]);
    await other.press("next");
    await other.shows(".crew", /billing.*lag 2/);

    await page.evaluate(() => history.back());
    await arrive("Keys");
    [lesson] = await tab.widgets(2);
    await lesson.start();
    assert.equal((await lesson.script()).trimEnd(), scriptsOf("keys")[0]);
    if (generator.clientSide) {
      await answer(lesson);
      assert.equal(server.wasmRequests(), fetched);
    }
  });
}

/**
 * Answers the question, and moves on from its explanation to the second step.
 * @param {Widget} lesson the first widget of keys.md, at its start
 */
export async function answer(lesson) {
  await lesson.endsAt("0 0 0");
  await lesson.click("button", "All to one partition");
  await lesson.endsAt("0 3 0");
  await lesson.shows(".then", /The key picks the partition/);
  await lesson.press("next");
  await lesson.shows(".guide .caption", ["Read them back."]);
}

/**
 * Types what themes take for their shortcuts, at the prompt and on a button, and then takes the second step.
 * @param {Widget} lesson the first widget of keys.md, before its second step
 */
export async function typeShortcuts(lesson) {
  const { page } = lesson;
  const address = page.url();
  await lesson.click("textarea");
  await page.keyboard.type("/snpf?.,");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.type("/");
  await lesson.shows("textarea:focus", ["/snpf?./,"]);
  await lesson.element.evaluate((e) => e.shadowRoot.querySelector("[data-click=next]").focus());
  await page.keyboard.type("/sn");
  await page.keyboard.press("Enter");
  await lesson.shows(".stdout", /shipped/);
  assert.equal(page.url(), address);
}

/** @param {Widget} exercise the second widget of keys.md */
export async function solve(exercise) {
  await exercise.start();
  await exercise.endsAt("0 3 0");
  await exercise.click("button", "Hint 1 of 1");
  await exercise.shows(".app", /Look at kafka-topics.sh --alter/);
  await exercise.enter("kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 6");
  await exercise.endsAt("0 3 0 0 0 0");
}

/** Runs in the page, and listens where a course would. */
function recordEvents() {
  window.heard = [];
  for (const type of ["kafka-step", "kafka-goal", "kafka-complete"]) {
    document.addEventListener(type, (event) => window.heard.push({ type, detail: event.detail }));
  }
}

/**
 * Runs in the page: by how many pixels a widget passes the window, or its contents the widget.
 * @param {Element} element
 */
export function overhang(element) {
  const { left, right } = element.getBoundingClientRect();
  const app = element.shadowRoot.querySelector(".app");
  return Math.max(0, Math.floor(-left), Math.floor(right - innerWidth), app.scrollWidth - app.clientWidth);
}
