import { click, expect, test } from './dm.js';

test('a body is put down on Travel, once the DM has seen who takes its load', async ({ dm, page }) => {
  await dm.trySample();
  await dm.go('Gear');
  await click(
    dm
      .card('Sled 1')
      .getByRole('button', { name: /^(Canvas tent|Firewood)/ })
      .first(),
  );
  await dm.field('Move to').selectOption({ label: 'Cache at Targos' });
  await expect(dm.dialog()).toContainText('would be at Targos');
  await dm.submit('Move', { 'Move to': 'Maud' });

  await dm.go('Travel');
  await click(page.getByRole('button', { name: /Maud.* HP/ }));
  await dm.submit('Save', { Dead: true });
  await dm.tap('Put down Maud’s body');
  await expect(dm.dialog()).toContainText(/takes \d+ lb: /);
  await dm.tap('Hand it over as listed');
  await dm.submit('Continue');

  await dm.go('Gear');
  await expect(dm.card('Maud')).toContainText('Cold weather clothing');
  await expect(dm.card('Maud')).not.toContainText(/Canvas tent|Firewood/);
});
