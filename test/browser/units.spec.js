import { imperialIn } from '../imperial.js';
import { expect, test } from './dm.js';
import { tour } from './tour/guide.js';

/** All that is written, read out or held in a field. */
function wordsOn(page) {
  return page.evaluate(() => [
    ...document.body.innerText.split('\n'),
    ...[...document.querySelectorAll('*')].flatMap((element) => [
      ...['aria-label', 'aria-description', 'title', 'placeholder'].map(
        (name) => element.getAttribute(name) ?? '',
      ),
      element.matches('input, textarea') ? element.value : '',
      element.matches('label, text') ? element.textContent : '',
    ]),
  ]);
}

test.describe('in metric, no screen or dialog has an imperial unit', () => {
  tour(
    (word) => word,
    async (page, stop) => expect.soft(imperialIn(await wordsOn(page)), stop).toEqual([]),
    { dm: 'metric', players: null },
  );
});
