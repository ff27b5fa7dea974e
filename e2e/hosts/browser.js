// Browsers, and a reader's view of a page and its widgets. Tab and Widget use only what webkit.js has too.
import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { inflateRawSync } from "node:zlib";
import puppeteer from "puppeteer-core";

/** @import {Browser, ElementHandle, Frame, JSHandle, Page} from "puppeteer-core" */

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
 * Clicks an element with the mouse, once it is there and has stopped moving.
 * @param {Page} page
 * @param {() => Promise<JSHandle>} find
 */
async function click(page, find) {
  let point;
  await until(async () => {
    point = await (await find()).evaluate(aimAt);
    return point ? "ready" : `not ready: ${find}`;
  }, "ready");
  await page.mouse.click(point.x, point.y);
}

/**
 * Runs in the page. It brings an element to the middle of the window, where no sticky header covers it.
 * @param {Element | undefined} element
 */
async function aimAt(element) {
  if (!element) return null;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const before = JSON.stringify(element.getBoundingClientRect());
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const box = element.getBoundingClientRect();
  return box.width > 0 && JSON.stringify(box) === before ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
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
    await page.setDefaultTimeout(patience);
    await page.setViewport(wide);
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

  /**
   * Waits until another tab is at an address.
   * @param {Browser} browser
   * @param {string} address
   */
  static async find(browser, address) {
    let found;
    await until(async () => {
      for (const page of await browser.pages()) {
        // A page that is navigating cannot answer.
        const at = await page.evaluate(() => location.href).catch(() => "");
        if (at.startsWith(address)) found = page;
      }
      return Boolean(found);
    }, true);
    return new Tab(found, [""]);
  }

  /** @param {string} selector clicks the first match that is on view */
  click(selector) {
    const onView = (s) =>
      [...document.querySelectorAll(s)].find((e) => e.checkVisibility({ visibilityProperty: true }) && e.getBoundingClientRect().right > 0);
    return click(this.page, () => this.page.evaluateHandle(onView, selector));
  }

  /**
   * @param {number} count how many widgets the page must come to have
   * @param {Page | Frame} frame
   */
  async widgets(count, frame = this.page) {
    await until(() => frame.evaluate(widgetAt, null), count);
    const widgets = [];
    for (let i = 0; i < count; i++) widgets.push(new Widget(this.page, await frame.evaluateHandle(widgetAt, i)));
    return widgets;
  }

  /** @param {string} name */
  async screenshot(name) {
    await this.page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await this.page.screenshot({ path: screenshotPath(name), fullPage: true });
  }

  /** @param {string} name */
  async screenshotOfWindow(name) {
    await this.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
    await this.page.screenshot({ path: screenshotPath(name) });
  }
}

/** @param {string} name */
function screenshotPath(name) {
  mkdirSync(join(work, "screenshots"), { recursive: true });
  return join(work, "screenshots", `${name}.png`);
}

/**
 * Runs in the page. A widget may be in the shadow root of its block's wrapper.
 * @param {number | null} index With null, it returns how many there are.
 */
function widgetAt(index) {
  const name = "kafka-playground";
  const all = [...document.querySelectorAll("*")].flatMap((e) => (e.matches(name) ? e : (e.shadowRoot?.querySelector(name) ?? [])));
  return index === null ? all.length : all[index];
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
    return this.element.evaluate((e, s) => [...e.shadowRoot.querySelectorAll(s)].map((found) => (found.matches("textarea, input") ? found.value : found.textContent)), selector);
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
  click(selector, text = "") {
    const enabled = (e, s, t) => [...e.shadowRoot.querySelectorAll(s)].find((c) => c.textContent.includes(t) && c.ariaDisabled !== "true");
    return click(this.page, () => this.element.evaluateHandle(enabled, selector, text));
  }

  /** @param {string} action */
  press(action) {
    return this.click(`[data-click="${action}"]`);
  }

  /** @param {string} line */
  async enter(line) {
    await this.click(".entry textarea");
    await this.page.keyboard.type(`${line}\n`);
  }

  /** @param {string} text what the clipboard must hold, as a paste at the prompt shows */
  async pastes(text) {
    await this.click(".entry textarea");
    await this.#pressControl("v");
    await this.shows(".entry textarea", [text]);
    await this.clearPrompt();
  }

  async clearPrompt() {
    await this.#pressControl("a");
    await this.page.keyboard.press("Backspace");
  }

  /** @param {string} key */
  async #pressControl(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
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
