/** Runs before the page's own script. `painted(isDone)` gives the time of the first frame drawn once it holds. */
export const STOPWATCH = `
  window.clock = () => document.querySelector('[role=timer]')?.textContent;
  window.painted = (isDone) => new Promise((resolve) => {
    const look = () => (isDone() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  window.started = painted(clock);
`;

/** From a real tap until the text of `watched` has changed on the screen. */
async function tap(page, name, { role = 'button', watched = '[role=timer]' } = {}) {
  await page.evaluate((selector) => {
    const text = () => document.querySelector(selector)?.textContent;
    const before = text();
    window.tapped = new Promise((resolve) => {
      addEventListener(
        'click',
        ({ timeStamp }) =>
          resolve(window.painted(() => text() && text() !== before).then((at) => at - timeStamp)),
        { once: true, capture: true },
      );
    });
  }, watched);
  await page.getByRole(role, { name, exact: true }).click();
  return page.evaluate(() => window.tapped);
}

const open = (page, screen) => tap(page, screen, { role: 'link', watched: 'h1' });

/** The empty app has no such button or screen, so these compare the sample with the large campaign only. */
function ofTheApp(there, back) {
  return {
    samples: 10,
    appOnly: true,
    async take(page) {
      const time = await there(page);
      await back(page);
      return time;
    },
  };
}

const SCREENS = ['Camp', 'Rest', 'Party', 'Gear', 'Animals', 'Town', 'Journal', 'Rules'];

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
  'Run the day, until painted': ofTheApp(
    (page) => tap(page, 'Run the day'),
    (page) => tap(page, 'Undo'),
  ),
  ...Object.fromEntries(
    SCREENS.map((screen) => [
      `Open ${screen}`,
      ofTheApp(
        (page) => open(page, screen),
        (page) => open(page, 'Travel'),
      ),
    ]),
  ),
};
