// WebKitGTK, which Puppeteer cannot drive. This gives the part of Puppeteer's API that walk.js needs, over WebDriver.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { until, work } from "./browser.js";

/** WebDriver's codes for the keys that have no character. */
const keyCodes = { "\n": "\uE007", Control: "\uE009", ArrowUp: "\uE013", Backspace: "\uE003" };

export async function launchWebKit() {
  const port = await freePort();
  // It leads a process group, so that the X server and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${port}`], {
    env: { ...process.env, XDG_CONFIG_HOME: narrowToolbar() },
    detached: true,
    stdio: "ignore",
  });
  const advice = "Install WebKit (apt-get install webkit2gtk-driver xvfb xauth), or leave it out of HOSTS.";
  await once(driver, "spawn").catch(() => assert.fail(advice));
  const browser = new Browser(driver, `http://127.0.0.1:${port}`);
  try {
    await until(async () => (assert.equal(driver.exitCode, null, advice), browser.isListening()), true);
    await browser.startSession();
  } catch (error) {
    await browser.close();
    throw error;
  }
  return browser;
}

/** The toolbar would keep the window wider than a phone. Returns a folder of settings that shrink it. */
function narrowToolbar() {
  const folder = join(work, "webkit-settings");
  mkdirSync(join(folder, "gtk-3.0"), { recursive: true });
  writeFileSync(join(folder, "gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
  return folder;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Browser {
  #driver;
  #address;
  /** The window and the frame that commands go to. */
  #place = "";

  /**
   * @param {import("node:child_process").ChildProcess} driver
   * @param {string} address
   */
  constructor(driver, address) {
    this.#driver = driver;
    this.#address = address;
  }

  isListening() {
    return this.#send("GET", "status").then(() => true, () => false);
  }

  async startSession() {
    const alwaysMatch = { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } };
    const { sessionId } = await this.#send("POST", "session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${sessionId}`;
  }

  /** Returns the window that the session started with. */
  async newPage() {
    return (await this.pages())[0];
  }

  async pages() {
    return (await this.#send("GET", "window/handles")).map((handle) => new Page(this, handle, null));
  }

  async close() {
    if (this.#driver.exitCode !== null) return;
    process.kill(-this.#driver.pid);
    await once(this.#driver, "exit");
  }

  /**
   * @param {Page} page
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async sendTo({ handle, frame }, method, path, body) {
    if (this.#place !== `${handle} ${frame}`) {
      await this.#send("POST", "window", { handle });
      await this.#send("POST", "frame", { id: frame });
      this.#place = `${handle} ${frame}`;
    }
    return this.#send(method, path, body);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #send(method, path, body) {
    const response = await fetch(`${this.#address}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
}

function miniBrowser() {
  const files = String(execFileSync("find", ["/usr/lib", "/usr/libexec", "-maxdepth", "3", "-name", "MiniBrowser"]));
  return files.split("\n")[0];
}

class Page extends EventEmitter {
  #browser;

  /**
   * @param {Browser} browser
   * @param {string} handle
   * @param {number | null} frame
   */
  constructor(browser, handle, frame) {
    super();
    this.#browser = browser;
    this.handle = handle;
    this.frame = frame;
  }

  mouse = {
    click: (/** @type {number} */ x, /** @type {number} */ y) =>
      this.#act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
  };

  keyboard = {
    down: (/** @type {string} */ key) => this.#act("key", stroke(key).slice(0, 1)),
    up: (/** @type {string} */ key) => this.#act("key", stroke(key).slice(1)),
    press: (/** @type {string} */ key) => this.#act("key", stroke(key)),
    type: (/** @type {string} */ text) => this.#act("key", [...text].flatMap(stroke)),
  };

  /** Returns the page and its first iframe. */
  frames() {
    return [this, new Page(this.#browser, this.handle, 0)];
  }

  /** @param {number} ms */
  setDefaultTimeout(ms) {
    return this.#post("timeouts", { script: ms, pageLoad: ms });
  }

  /** @param {{width: number, height: number}} size */
  async setViewport({ width, height }) {
    const window = await this.#browser.sendTo(this, "GET", "window/rect");
    const inner = () => this.evaluate(() => [innerWidth, innerHeight]);
    const [innerWidth, innerHeight] = await inner();
    await this.#post("window/rect", { width: width + window.width - innerWidth, height: height + window.height - innerHeight });
    await until(inner, [width, height]);
  }

  /** @param {string} url */
  goto(url) {
    return this.#post("url", { url });
  }

  reload() {
    return this.#post("refresh", {});
  }

  bringToFront() {
    return this.#post("window", { handle: this.handle });
  }

  close() {
    return this.#browser.sendTo(this, "DELETE", "window");
  }

  /**
   * @param {Function} run
   * @param {unknown[]} args
   */
  async evaluate(run, ...args) {
    const script = `return Promise.all([(${takeErrors})(), (${run})(...arguments)])`;
    const [errors, result] = await this.#post("execute/sync", { script, args });
    for (const error of errors) this.emit("pageerror", error);
    return result;
  }

  /**
   * @param {Function} run
   * @param {unknown[]} args
   */
  async evaluateHandle(run, ...args) {
    const element = await this.evaluate(run, ...args);
    return {
      evaluate: (next, ...more) => this.evaluate(next, element, ...more),
      evaluateHandle: (next, ...more) => this.evaluateHandle(next, element, ...more),
    };
  }

  /** @param {{path: string}} options */
  async screenshot({ path }) {
    writeFileSync(path, await this.#browser.sendTo(this, "GET", "screenshot"), "base64");
  }

  /**
   * @param {"key" | "pointer"} type
   * @param {object[]} actions
   */
  #act(type, actions) {
    return this.#post("actions", { actions: [{ type, id: type, actions }] });
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  #post(path, body) {
    return this.#browser.sendTo(this, "POST", path, body);
  }
}

/** Runs in the page. WebDriver has no console, so this listens for exceptions from a document's first call on. */
function takeErrors() {
  if (!window.uncaught) {
    window.uncaught = [];
    addEventListener("error", ({ error, message }) => window.uncaught.push(String(error ?? message)));
    addEventListener("unhandledrejection", ({ reason }) => window.uncaught.push(String(reason)));
  }
  return window.uncaught.splice(0);
}

/** @param {string} key */
const stroke = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: keyCodes[key] ?? key }));
