// Browsers, and a reader's view of a page and its widgets.
import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { inflateRawSync } from "node:zlib";
import puppeteer from "puppeteer-core";

/** @import {Browser, ElementHandle, Page} from "puppeteer-core" */

const patience = 90_000;
export const wide = { width: 1280, height: 900 };
export const phone = { width: 390, height: 844 };
export const work = join(import.meta.dirname, ".work");

export function launchChromium() {
  return puppeteer.launch({
    executablePath: process.env.CHROME,
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    timeout: patience,
  });
}

export function launchFirefox() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => [join(folder, "firefox-esr"), join(folder, "firefox")]);
  const executablePath = process.env.FIREFOX ?? [...onPath, "/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  assert(executablePath, "Firefox is not on PATH. Install it, set FIREFOX to its path, or leave it out of HOSTS.");
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: patience,
    // Firefox calls home in more ways than can be listed, so it gets no name lookups at all.
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
    },
  });
}

/**
 * Waits until a reading equals a value or matches a pattern.
 * @param {() => unknown} read
 * @param {unknown} want
 */
export async function until(read, want) {
  for (const deadline = Date.now() + patience; ; await sleep(100)) {
    const got = await read();
    if (want instanceof RegExp ? want.test(String(got)) : isDeepStrictEqual(got, want)) return;
    if (Date.now() > deadline) return want instanceof RegExp ? assert.match(String(got), want) : assert.deepEqual(got, want);
  }
}

/**
 * Clicks with the mouse, in the middle of the window, where no sticky header covers it.
 * @param {ElementHandle} element
 */
export async function click(element) {
  await element.evaluate((e) => e.scrollIntoView({ block: "center", behavior: "instant" }));
  await element.asLocator().setTimeout(patience).click();
}

export class Tab {
  /** @type {string[]} Console errors and warnings, exceptions, and requests outside the site. */
  complaints = [];

  /**
   * @param {Browser} browser
   * @param {string[]} bases where requests may go
   */
  static async open(browser, bases) {
    const page = await browser.newPage();
    page.setDefaultTimeout(patience);
    await page.setViewport(wide);
    await page.evaluateOnNewDocument(recordEvents);
    return new Tab(page, bases);
  }

  /**
   * @param {Page} page
   * @param {string[]} bases
   */
  constructor(page, bases) {
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      if (["error", "warn"].includes(message.type())) this.complaints.push(`${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!bases.some((base) => url.startsWith(base)) && !/^(data|blob):|\/favicon\.ico$/.test(url)) {
        this.complaints.push(`a request outside the site: ${url}`);
      }
    });
  }

  /** @param {string} selector clicks the first match that is on view */
  async click(selector) {
    const found = await this.page.waitForFunction(
      (s) => [...document.querySelectorAll(s)].find((e) => e.checkVisibility({ visibilityProperty: true }) && e.getBoundingClientRect().right > 0),
      {},
      selector,
    );
    await click(/** @type {ElementHandle} */ (found));
  }

  /** @param {number} count how many widgets the page must come to have */
  async widgets(count) {
    const all = () => this.page.$$(">>> kafka-playground");
    await until(async () => (await all()).length, count);
    return (await all()).map((element) => new Widget(this.page, element));
  }

  /** @param {string} type */
  events(type) {
    return this.page.evaluate((t) => window.heard.filter((event) => event.type === t).map((event) => event.detail), type);
  }

  /** @param {string} name */
  async screenshot(name) {
    mkdirSync(join(work, "screenshots"), { recursive: true });
    await this.page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await this.page.screenshot({ path: join(work, "screenshots", `${name}.png`), fullPage: true });
  }
}

/** Runs in the page, and listens where a course would. */
function recordEvents() {
  window.heard = [];
  for (const type of ["kafka-step", "kafka-goal", "kafka-complete"]) {
    document.addEventListener(type, (event) => window.heard.push({ type, detail: event.detail }));
  }
}

export class Widget {
  /**
   * @param {Page} page
   * @param {ElementHandle} element
   */
  constructor(page, element) {
    this.page = page;
    this.element = element;
  }

  /** Scrolls to the widget, which is what starts it. */
  start() {
    return this.element.evaluate((e) => (e.scrollIntoView({ block: "center", behavior: "instant" }), e.ready));
  }

  /** @param {string} selector */
  texts(selector) {
    return this.element.evaluate((e, s) => [...e.shadowRoot.querySelectorAll(s)].map((found) => (found.matches("textarea") ? found.value : found.textContent)), selector);
  }

  /**
   * @param {string} selector
   * @param {RegExp | string[]} want
   */
  shows(selector, want) {
    return until(() => this.texts(selector), want);
  }

  /** @param {string} offsets where each partition ends, as in "3 3 2" */
  endsAt(offsets) {
    return this.shows(".end .offset, .log-end i", offsets.split(" "));
  }

  /**
   * @param {string} selector
   * @param {string} text part of the text of the one to click
   */
  async click(selector, text = "") {
    const found = await this.page.waitForFunction(
      (e, s, t) => [...e.shadowRoot.querySelectorAll(s)].find((c) => c.textContent.includes(t) && c.ariaDisabled !== "true"),
      { polling: 100 },
      this.element,
      selector,
      text,
    );
    await click(/** @type {ElementHandle} */ (found));
  }

  /** @param {string} action */
  press(action) {
    return this.click(`[data-click="${action}"]`);
  }

  /** @param {string} line */
  async enter(line) {
    await this.click("textarea");
    await this.page.keyboard.type(`${line}\n`);
  }

  /** The script as the engine got it, read from the widget's link. */
  async script() {
    const link = await this.element.evaluate((e) => e.link());
    const history = String(inflateRawSync(Buffer.from(link.split("#j=1.")[1], "base64url")));
    return JSON.parse(/^script (.*)$/m.exec(history)[1]);
  }

  /** Judges by the text, which is light on a dark widget. */
  isDark() {
    return this.element.evaluate((e) => {
      const pixel = new OffscreenCanvas(1, 1).getContext("2d");
      pixel.fillStyle = getComputedStyle(e.shadowRoot.querySelector(".app")).color;
      pixel.fillRect(0, 0, 1, 1);
      return pixel.getImageData(0, 0, 1, 1).data[1] > 127;
    });
  }
}
