import { describe, expect, it } from 'vitest';
import { effect } from '../../src/rules/party/boon-kinds';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const HOUR = { type: 'travel', minutes: 60 };
const seenAt = async (desk) => valueOf(await desk.engine.playersView());
const bytes = async (party) => JSON.stringify(await seenAt(await Desk.of(party)));

function scoutAway(named, { miles, hp }) {
  const party = new Party().add('Ada').add('Bram').add(named).headFor(9, 'road');
  party.do({ type: 'splitParty', name: `${named}’s band`, members: [party.id(named)] });
  // They saw the scout leave.
  party.journal = [];
  return party.show(named).headFor(miles, 'road').set(named, { hp }).show('Ada');
}

describe('party.groups: the players’ view of a split party', () => {
  it('is the same, byte for byte, whoever the others are and whatever they do', async () => {
    const [one, other] = [scoutAway('Xan', { miles: 7, hp: 7 }), scoutAway('Yeva', { miles: 8, hp: 1 })];
    other.doFor('Yeva', { type: 'setStandingOrder', order: 'stay' });
    other.show('Yeva').give(other.id('Yeva'), { 'Cold weather clothing': 2 }).show('Ada');
    for (const party of [one, other]) party.do(HOUR);
    expect(await bytes(other)).toBe(await bytes(one));
    expect(await bytes(one)).not.toContain('Xan');
  });

  it('says nothing of another group’s spell ending', async () => {
    const party = scoutAway('Xan', { miles: 7, hp: 7 });
    for (const [name, who] of [
      ['Longstrider', 'Xan'],
      ['Fly', 'Xan'],
      ['Fly', 'Ada'],
    ]) {
      const effects = [effect('cold-resistance')];
      party.doFor(who, { type: 'giveBoon', name, holder: party.id(who), effects, hours: 1 });
    }
    const endings = party.do(HOUR).journal.filter(({ text }) => text.endsWith(' ends.'));
    expect(endings.map(({ text, group }) => `${group?.name}: ${text}`)).toEqual([
      'Xan’s band: Longstrider ends.',
      'Xan’s band: Fly ends.',
      'The party: Fly ends.',
    ]);
    expect(await bytes(party)).not.toContain('Longstrider');
  });

  it('does not stir while another group rolls, until the DM shows them that one', async () => {
    const party = scoutAway('Xan', { miles: 7, hp: 7 });
    party.c.items = party.c.items.filter(({ holder }) => holder !== party.id('Xan'));
    const desk = await Desk.of(party);
    const before = await seenAt(desk);
    await desk.act({ showGroup: party.group('Xan').id, to: 'dm' });
    await desk.do(HOUR);
    expect(desk.asks).toMatchObject([{ name: 'Xan', group: { name: 'Xan’s band' } }]);
    expect(await seenAt(desk)).toEqual(before);

    await desk.act({ showGroup: party.group('Xan').id, to: 'players' });
    const theirs = await seenAt(desk);
    expect(theirs).toMatchObject({ members: [{ name: 'Xan' }], rolls: [{ name: 'Xan' }] });
    expect(JSON.stringify(theirs)).not.toMatch(/Ada|Bram/);
  });
});
