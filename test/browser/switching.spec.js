import { roadApart } from '../engine/split-party.js';
import { answer, dmAt, restore, sidewaysOverflow } from './dm.js';
import { codesOf, expect, test } from './linked.js';
import { backupOf } from './tour/campaigns.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const tab = (dm, name) => dm.card('Groups').getByRole('button', { name: `Show ${name}`, exact: true });

test('two groups plan a meeting, walk to it and join, from the laptop and the remote', async ({
  page,
  site,
  scan,
}) => {
  // Xan has no warm clothing, so the Scouts roll each hour.
  const party = roadApart(6);
  party.c.items = party.c.items.filter(({ holder }) => holder !== party.id('Xan'));
  await page.goto(`http://localhost:${site.port}/`);
  await restore(page, await backupOf(party));
  const dm = dmAt(page);
  await dm.go('Plan');
  await dm.tap('Set both courses: On the way, at a spot east of West');
  await dm.go('Travel');
  await dm.tap('Travel 1 hour');

  await expect(dm.dialog().getByRole('heading', { name: 'Scouts' })).toBeVisible();
  await dm.field('Xan’s total').fill('20');
  await dm.tap('Show Scouts', dm.dialog());
  await expect(dm.dialog().getByRole('button', { name: 'Show Scouts' })).toBeHidden();
  await dm.saved();
  await page.reload();
  await expect(dm.field('Xan’s total')).toHaveValue('20');
  await dm.submit('Continue');
  await expect(tab(dm, 'Scouts')).toHaveAttribute('aria-pressed', 'true');
  await expect(dm.card('Scouts')).not.toContainText('Ada');
  await expect(tab(dm, 'The party')).toContainText('1.5 mi to');

  const remote = await scan((await codesOf(dm)).remote, PHONE);
  await remote.tap('Show The party');
  await expect(dm.card('Party')).toContainText('Ada');
  await remote.tap('Travel 1 hour');
  await answer(remote, 'Constitution save', 'Pass');
  await expect(dm.clock).not.toHaveText('09:00');
  expect((await sidewaysOverflow(remote.page)).join()).toBe('');

  await dm.tap('Join Scouts');
  await expect(remote.card('Groups')).toBeHidden();
  await expect(remote.card('Party')).toContainText('Xan');
  await dm.tap('Undo');
  await expect(tab(remote, 'Scouts')).toBeVisible();
});
