import { click, expect, test } from './dm.js';

test('a deadline is added from the date, held against the arrival, and stops the clock', async ({
  dm,
  page,
}) => {
  await dm.trySample();
  await dm.switchOffEncounters();
  await expect(dm.card('Medicine for the surveyors')).toContainText('to spare');

  await click(page.getByRole('banner').getByRole('link', { name: /4 Hammer 1489/ }));
  await dm.tap('Add an event');
  await dm.submit('Add', {
    Name: 'Ransom due',
    'Days from now': 0,
    'And hours': 1.5,
    'Deadline at': 'Reghed Glacier',
  });
  await dm.tap('Add an event');
  await dm.submit('Add', { Name: 'Sacrifice', When: 'Every new moon', Time: '22:00' });
  await expect(page.getByRole('button', { name: '15 Hammer 1489', exact: true })).toContainText('Sacrifice');
  await dm.tap('The month after');
  await expect(page.getByRole('button', { name: '14 Alturiak 1489', exact: true })).toContainText(
    'Sacrifice',
  );

  await dm.go('Plan');
  await expect(dm.card('The trip')).toContainText('From the calendar: Ransom due');
  await page.getByLabel('Deadline', { exact: true }).selectOption('None');
  await expect(dm.card('The trip')).not.toContainText('From the calendar');

  await dm.go('Travel');
  await expect(dm.card('Ransom due')).toContainText('late');
  await dm.tap('Travel until…');
  await dm.submit('Reghed Glacier');
  await expect(dm.clock).toHaveText('12:30');
  await expect(dm.card('Time is up: Ransom due, at Reghed Glacier. The party is not there.')).toBeVisible();
});

test('a pasted timetable is started, raced, delayed and met', async ({ dm, page }) => {
  await dm.startCampaign();
  await dm.addMember('Ada');
  await dm.go('Calendar');
  await dm.tap('Add a timetable');
  await dm.field('Stops').fill('Town\tFlight time\tTime spent\nBremen\t\t\nTargos\tsoon\t1');
  await expect(dm.dialog()).toContainText('Line 3: “soon” is not a length of time');
  await dm.submit('Add', {
    Name: 'The dragon',
    Stops:
      'Town\tFlight time\tTime spent\nBremen\t\t\nEasthaven\t0.5\t0.5\nBryn Shander\t1\t1\nTargos\t20\t1',
  });
  await dm.tap('Start');
  await dm.tap('Delay');
  await dm.submit('Move its times', { Hours: 0, Minutes: 10 });
  await expect(dm.card('Timetables')).toContainText('Reaches Easthaven in 40 min');

  await dm.go('Map');
  await expect(page.getByRole('main').getByText('The dragon', { exact: true })).toBeAttached();
  await dm.go('Plan');
  await expect(dm.card('Racing the dragon').getByRole('row', { name: /Easthaven/ })).toContainText('0%');

  await dm.go('Travel');
  await dm.tap('Set out');
  await expect(dm.dialog().getByRole('button', { name: 'Targos', exact: true })).toContainText(
    'before the dragon',
  );
  await expect(dm.dialog().getByRole('button', { name: 'Easthaven', exact: true })).toContainText('too late');
  await dm.submit('Close');
  await dm.tap('Halt');
  await dm.submit('4 hours');
  await expect(dm.clock).toHaveText('10:10');
  await expect(dm.card('The dragon reaches Bryn Shander, where the party is.')).toBeVisible();
});
