/** Runs before the page's own script. `painted(isDone)` gives the time of the first frame drawn once it holds. */
export const STOPWATCH = `
  window.clock = () => document.querySelector('[role=timer]')?.textContent;
  window.painted = (isDone) => new Promise((resolve) => {
    const look = () => (isDone() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  window.started = painted(clock);
`;

/** From a real tap on a button until the clock has changed on the screen. */
async function tap(page, name) {
  await page.evaluate(() => {
    const before = window.clock();
    window.tapped = new Promise((resolve) => {
      addEventListener(
        'click',
        ({ timeStamp }) =>
          resolve(window.painted(() => window.clock() !== before).then((at) => at - timeStamp)),
        { once: true, capture: true },
      );
    });
  });
  await page.getByRole('button', { name, exact: true }).click();
  return page.evaluate(() => window.tapped);
}

/** Each takes one sample in milliseconds, and leaves the campaign as it found it. */
export const TIMINGS = {
  'Start, to the dashboard': {
    samples: 20,
    async take(page) {
      await page.reload();
      return page.evaluate(() => window.started);
    },
  },
  'Travel 1 hour, until painted': {
    samples: 40,
    async take(page) {
      const time = await tap(page, 'Travel 1 hour');
      await tap(page, 'Undo');
      return time;
    },
  },
};
