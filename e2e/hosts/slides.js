// What a presenter does with the course in course/, as the slides of reveal.js.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Tab, until, wide, work } from "./browser.js";
import { answer, inOrder, scriptsOf, solve, typeShortcuts } from "./course.js";
import { serve } from "./server.js";

/**
 * @param {import("node:test").TestContext} t
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} name
 */
export async function presentSlides(t, browser, name) {
  const server = await serve(join(work, name, "built"));
  t.after(server.close);
  const tab = await Tab.open(browser, [server.base]);
  const { page } = tab;
  const check = inOrder(t, tab, name);
  /**
   * @param {"left" | "right"} way
   * @param {import("./browser.js").Widget} widget the one on the slide that comes
   */
  const turn = async (way, widget) => {
    await tab.click(`.navigate-${way}`);
    await until(() => widget.element.evaluate((e) => getComputedStyle(e.closest("section")).transform), "none");
  };

  await page.goto(server.base);
  const [lesson, exercise, other] = await tab.widgets(3);

  await check("a widget starts with its slide, with the exact script and in the theme's darkness", async () => {
    await turn("right", lesson);
    await lesson.endsAt("0 0 0");
    assert.equal((await lesson.script()).trimEnd(), scriptsOf("keys")[0]);
    assert.equal(await lesson.isDark(), true);
    await answer(lesson);
    await tab.screenshotOfWindow(`${name}-lesson`);
  });

  await check("keys do not turn the slides", () => typeShortcuts(lesson));

  await check("an exercise follows a script on another slide, and the wheel reaches its end", async () => {
    await turn("right", exercise);
    await solve(exercise);
    await page.mouse.move(wide.width / 2, wide.height / 3);
    await page.mouse.wheel({ deltaY: wide.height });
    await until(() => exercise.element.evaluate((e) => e.getBoundingClientRect().bottom <= innerHeight), true);
    await tab.screenshotOfWindow(`${name}-exercise`);
  });

  await check("a widget is as it was when its slide comes back", async () => {
    await turn("right", other);
    await other.press("next");
    await other.shows(".crew", /billing.*lag 2/);
    await turn("left", exercise);
    await exercise.endsAt("0 3 0 0 0 0");
  });
}
