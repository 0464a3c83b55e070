import { describe, expect, it } from 'vitest';
import { suppliesOf } from '../../src/views/exports/supplies';
import { outlookOf } from '../../src/forecast/outlook';
import { Party } from '../party';

describe('the supplies on the recap and the sheet', () => {
  it('share one store of dog food between the dogs and the axebeak that both eat it', () => {
    const party = new Party()
      .add('Ada')
      .do({ type: 'addTeam', dogs: 6 })
      .do({ type: 'addAnimals', kind: 'axebeak' });
    const { c } = party.give(party.c.vehicles[0].id, { 'Dog food': 96 });
    // Six dogs eat 24 lb a day and the axebeak 8, so 96 lb lasts three days.
    const feeds = suppliesOf(c, c.groups[0], outlookOf(c, c.groups[0])).filter(({ name }) =>
      name.endsWith('feed'),
    );
    expect(feeds.map(({ name }) => name)).toEqual(['Dog and axebeak feed']);
    expect(JSON.stringify(feeds)).toMatch(/\b3 days/);
  });
});
