/** Runs before the page's own script. `painted(isDone)` gives the time at which the first frame in which it holds is drawn. */
export const STOPWATCH = `
  window.textOf = (selector) => document.querySelector(selector)?.textContent;
  window.painted = (isDone) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    const look = () => (isDone() ? port2.postMessage(null) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  window.started = painted(() => textOf('[role=timer]'));
`;

export const at = (share, times) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** A DM's taps are further apart than this, so what follows one is over before the next. */
export const PAUSE_MS = 400;

/** From the lifting of a real pointer, or the press of a `key`, until the text of `watched` has changed on the screen. `target` is a locator, and `spot` is where on it, in shares of its size. */
export async function tap(page, target, watched, { spot = { x: 0.5, y: 0.5 }, key } = {}) {
  const { x, y } = await target.first().evaluate(
    (element, { watched, spot }) => {
      const before = window.textOf(watched);
      const hasChanged = () => window.textOf(watched) !== before;
      window.tapped = new Promise((resolve, reject) => {
        const fail = () => reject(new Error(`A tap on “${element.textContent}” changed nothing.`));
        const timer = setTimeout(fail, 10_000);
        const time = async ({ timeStamp }) => {
          resolve((await window.painted(hasChanged)) - timeStamp);
          clearTimeout(timer);
        };
        addEventListener('click', time, { once: true, capture: true });
      });
      if (element.disabled) throw new Error(`“${element.textContent}” cannot be tapped.`);
      element.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width * spot.x, y: top + height * spot.y };
    },
    { watched, spot },
  );
  await (key ? target.first().focus() : page.mouse.move(x, y));
  await page.waitForTimeout(PAUSE_MS);
  await (key ? page.keyboard.press(key) : page.mouse.click(x, y));
  return page.evaluate(() => window.tapped);
}
