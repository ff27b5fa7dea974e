// Runs before a page's own scripts, and lets a test see from outside what the page has scheduled and what a click hit.
(() => {
  /** A timer this long, such as one for the next retention check, does not keep a page from being idle. */
  const longDelay = 10_000;
  /** @type {Map<string, number>} The delay of each frame or timer that is still to come. */
  const scheduled = new Map();

  /**
   * @param {"timer" | "frame"} kind
   * @param {"setTimeout" | "setInterval" | "requestAnimationFrame"} set
   * @param {"clearTimeout" | "clearInterval" | "cancelAnimationFrame"} clear
   */
  function track(kind, set, clear) {
    const [originalSet, originalClear] = [window[set], window[clear]];
    window[set] = (callback, delay = 0, ...rest) => {
      const run = (...args) => {
        if (set !== "setInterval") scheduled.delete(`${kind} ${id}`);
        callback(...args);
      };
      const id = originalSet(run, delay, ...rest);
      scheduled.set(`${kind} ${id}`, delay);
      return id;
    };
    window[clear] = (id) => {
      scheduled.delete(`${kind} ${id}`);
      originalClear(id);
    };
  }
  track("timer", "setTimeout", "clearTimeout");
  track("timer", "setInterval", "clearInterval");
  track("frame", "requestAnimationFrame", "cancelAnimationFrame");

  /** @type {{find: () => Element | null, missed: boolean, landed: boolean} | undefined} */
  let click;
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    addEventListener(type, (event) => {
      if (!click || click.landed) return;
      if (type === "pointerdown" || type === "click") click.missed ||= !event.composedPath().includes(click.find());
      if (click.missed) {
        event.stopImmediatePropagation();
        event.preventDefault();
      } else if (type === "click") {
        click.landed = true;
      }
    }, { capture: true });
  }

  window.probe = {
    /** Lists the frames and short timers that the page has asked for and not yet had. */
    scheduled: () => [...scheduled].filter(([, delay]) => delay < longDelay).map(([name, ms]) => `${name}: ${ms} ms`),

    /** Resolves once the present state of the page has been laid out, observed and painted. */
    painted: () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),

    /**
     * Keeps the next click from the page unless it lands on the element.
     * @param {() => Element | null} find
     */
    expectClick(find) {
      click = { find, missed: false, landed: false };
    },

    /** Says whether that click landed. A new page, to which the click has led, says yes. */
    clickLanded() {
      const landed = click?.landed ?? true;
      click = undefined;
      return landed;
    },

    /**
     * Moves the page's clocks forward, as a sleeping computer does. No timer fires early.
     * @param {number} ms
     */
    skipTime(ms) {
      for (const clock of [performance, Date]) {
        const now = clock.now.bind(clock);
        clock.now = () => now() + ms;
      }
    },
  };
})();
