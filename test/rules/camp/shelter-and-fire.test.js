import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { BEDDED, boon, clockOf, fire, halt, LONG_REST, lucky, travel, viewOf } from '../scenes';

function camp(gear, ...others) {
  const party = new Party().add('Ada', { gear: { ...BEDDED, ...gear } });
  for (const name of others) party.add(name, { gear: BEDDED });
  return party.intoTheWild().do({ type: 'makeCamp' });
}

const whoSaves = (party) => party.do(LONG_REST, lucky).asked.map((ask) => ask.name);
const burned = (party, command) => party.poundsOf('Firewood') - party.do(command, lucky).poundsOf('Firewood');

describe('camp.shelter', () => {
  it.each(['Canvas tent', 'Fur tent'])('sleeps two in a %s', (tent) => {
    expect(whoSaves(camp({ [tent]: 1 }, 'Bram', 'Cora'))).toEqual(['Cora']);
  });

  it('puts a member where the DM says', () => {
    const party = camp({ 'Canvas tent': 1 }, 'Bram', 'Cora');
    expect(
      whoSaves(party.do({ type: 'chooseShelter', member: party.id('Cora'), shelter: 'canvas-tent' })),
    ).toEqual(['Bram']);
  });

  it('leaves a cave behind when the party moves on', () => {
    const party = camp({}).do({ type: 'setSite', site: 'deep-cave' }).headFor(5, 'tundra').do(travel(1));
    expect(whoSaves(party)).toEqual(['Ada']);
  });
});

describe('camp.fire', () => {
  it('burns the pounds that the DM sets, at least 1', () => {
    expect(burned(camp({ Firewood: 20 }).do(fire('now', 3)), halt(4))).toBe(12);
    expect(() => camp({}).do(fire('now', 0))).toThrow('from 1');
  });

  it.each([
    ['none', 0, 0],
    ['night', 0, 8],
    ['now', 1, 8],
  ])('kept “%s”, burns %i lb in an hour of camp and %i in a rest', (plan, evening, night) => {
    const party = camp({ Firewood: 20 }).do(fire(plan));
    expect([burned(party, halt(1)), burned(party, LONG_REST)]).toEqual([evening, night]);
  });

  it.each([
    ['howling', {}, 2],
    ['blizzard', {}, 0],
    ['ice-storm', {}, 0],
    ['blizzard', { 'Canvas tent': 1 }, 2],
  ])('in %s with %j burns for %i hours of 2', (weather, gear, hours) => {
    expect(
      burned(
        camp({ Firewood: 20, ...gear })
          .weather(weather, 2)
          .do(fire('now')),
        halt(2),
      ),
    ).toBe(hours);
  });

  it('serves only those whose shelter allows it', () => {
    const party = camp({ Firewood: 20, 'Canvas tent': 1 }, 'Bram', 'Cora');
    expect(whoSaves(party)).toEqual([]);
    expect(whoSaves(party.weather('blizzard', 8))).toEqual(['Cora']);
  });

  it('goes out when the wood is gone', () => {
    const party = camp({ Firewood: 5 }).do(fire('now', 2)).do(halt(4));
    expect([clockOf(party), party.poundsOf('Firewood')]).toEqual(['10:30', 0]);
  });

  it('goes out on a watch that nobody stands', () => {
    const party = camp({ Firewood: 20 });
    expect(burned(party.do({ type: 'setRota', rota: [party.id('Ada'), null] }), LONG_REST)).toBe(4);
    expect(party.asked).toHaveLength(1);
  });

  it('is lit again on the watch after one that nobody stands, with everyone in a tent', () => {
    const party = camp({ Firewood: 40, 'Canvas tent': 1 }).do(fire('now', 2));
    const ada = party.id('Ada');
    party.do({ type: 'setRota', rota: [ada, null, null, ada] });
    // Two watches of two hours, at 2 lb an hour.
    expect(burned(party, LONG_REST)).toBe(8);
  });

  it('needs neither wood nor tending when it is magic', () => {
    const party = camp({})
      .do(boon({ kind: 'magic-fire' }))
      .do({ type: 'setRota', rota: [null] });
    expect(whoSaves(party)).toEqual([]);
    expect(party.told).toContain('Charm keeps a fire burning');
  });

  it.each([
    [['Bram', 'Cora', 'Dov'], 0],
    [['Bram', 'Cora'], 1],
  ])('shares the watch with %j, warning of any over 2 hours', async (others, warnings) => {
    expect((await viewOf(camp({ Firewood: 20 }, ...others), 'rest')).warnings).toHaveLength(warnings);
  });
});
