import { expect, test } from './dm.js';

test('the sample opens on Travel, and an hour can be travelled and taken back', async ({ dm }) => {
  await dm.trySample();
  await expect(dm.clock).toHaveText('11:00');
  await dm.tap('Travel 1 hour');
  await expect(dm.clock).not.toHaveText('11:00');
  await dm.tap('Undo');
  await expect(dm.clock).toHaveText('11:00');
});
