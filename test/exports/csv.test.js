import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { gearCsv, membersCsv } from '../../src/views/exports/csv';
import { bringIn } from '../import/bring-in';
import { Party } from '../party';

const WARE = { pounds: 1.125, priceCp: 7, cubicFeet: null, countsAs: [], warmthBonus: 0 };

/** Ids differ from campaign to campaign, so holders are told by their place in the list. So do maps. */
function contents({ c }) {
  const holders = [...c.members, ...c.vehicles, ...c.places].map(({ id }) => id);
  const held = (things) =>
    things
      .map((thing) =>
        JSON.stringify({
          ...thing,
          id: null,
          holder: holders.indexOf(thing.holder),
          owner: holders.indexOf(thing.owner),
        }),
      )
      .sort();
  return {
    members: c.members.map((member) => ({ ...member, id: null, liesAt: null })),
    items: held(c.items),
    boons: held(c.boons.map(({ name, holder, effects }) => ({ name, holder, effects }))),
  };
}

const exported = ({ c }) => [membersCsv(c), gearCsv(c)];

function fullParty() {
  const party = new Party().do({ type: 'addTeam', dogs: 4 }).add('Ada', {
    level: 5,
    scores: { str: 8, con: 15 },
    hitDice: [
      { sides: 10, total: 3, spent: 1 },
      { sides: 6, total: 2, spent: 0 },
    ],
    bodyPounds: 132.125,
    armor: 'medium',
    shield: true,
    saves: { con: { proficiency: 1, bonus: -1 } },
    skills: {
      nature: { proficiency: 0, bonus: 2 },
      'sleight-of-hand': { proficiency: 0.5, bonus: 0 },
      survival: { proficiency: 2, bonus: 0 },
    },
    slots: [
      { total: 0, spent: 0 },
      { total: 3, spent: 2 },
    ],
    coins: { pp: 1, gp: 1250, sp: 34, cp: 500 },
    good: true,
    flaws: '- proud\n- "loud", too',
    gear: { 'Heavy fur cloak': 1, 'Dried rations': 2.333333, 'Ice saw': 1 },
  });
  party.set('Ada', { hp: 7, exhaustion: ['cold', 'hunger'] });
  party.do({ type: 'addMember', sheet: { name: 'Ada' }, coldProtection: 'cold-immunity' });
  party.do({
    type: 'giveBoon',
    name: 'Trance',
    holder: party.id('Ada'),
    effects: [{ kind: 'shorter-rest', amount: 4 }],
    hours: null,
  });
  party
    .add('Bo', { wageCp: 205 })
    .set('Bo', { dead: true })
    .do({ type: 'setAway', member: party.id('Bo'), away: true });
  party.do({ type: 'addItem', holder: party.c.members[1].id, count: 3, ware: { ...WARE, name: 'Toy tent' } });
  return party.give(party.c.vehicles[0].id, { 'Dog food': 50 }).give(party.c.places[2].id, { Firewood: 20 });
}

describe('members and gear as CSV', () => {
  it('import unchanged into another campaign', async () => {
    const party = fullParty();
    const other = await bringIn(new Party().do({ type: 'addTeam', dogs: 4 }), exported(party));
    expect(contents(other)).toEqual(contents(party));
  });

  it('change nothing in their own', async () => {
    const party = fullParty();
    expect(contents(await bringIn(fullParty(), exported(party)))).toEqual(contents(party));
  });

  it('keep any name as it is, and let none act as a formula', async () => {
    const awkward = fc.constantFrom(
      '=1+1',
      '+1',
      '-',
      '--',
      '@SUM(A1)',
      "'=1",
      "''-",
      'a;=1',
      '"',
      ',',
      '\n=1',
      '\t',
      'Total',
      'Name',
      'N/A',
      '#',
      '0',
      '🐺',
    );
    const names = fc
      .array(fc.oneof(awkward, fc.string({ maxLength: 3 })), { minLength: 1, maxLength: 2 })
      .map((parts) => parts.join('').trim())
      .filter(Boolean);
    await fc.assert(
      fc.asyncProperty(names, async (name) => {
        const party = new Party().add(name, { gear: {}, notes: name });
        party.do({ type: 'addItem', holder: party.id(name), count: 1, ware: { ...WARE, name } });
        for (const delimiter of [',', ';']) {
          const cells = exported(party).flatMap((csv) => Papa.parse(csv, { delimiter }).data.flat());
          expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
        }
        expect(contents(await bringIn(new Party(), exported(party)))).toEqual(contents(party));
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});
