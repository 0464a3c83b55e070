import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, DRESSED, LONG_REST, setTime, TENTED, viewOf } from '../scenes';

const FIRESIDE = { ...DRESSED, Firewood: 20 };

function camper(gear, { terrain = 'tundra', hour = 22, weather = 'calm', house } = {}) {
  return new Party({ house })
    .add('Ada', { gear, maxHp: 200 })
    .intoTheWild(terrain)
    .do(setTime(hour))
    .weather(weather, 8);
}

/** The DC and the damage of a failed night: "DC 16, 10d6". */
function threat(party, command = LONG_REST) {
  const [save, dice] = party.do(command, (ask) => (ask.dc === null ? ask.min : false)).asked;
  return save ? `DC ${save.dc}, ${dice?.roll ?? 200 - party.member('Ada').hp}` : 'no save';
}

describe('cold.camp', () => {
  it.each([
    ['tundra', 'howling', DRESSED, 'DC 16, 10d6'],
    ['tundra', 'blizzard', FIRESIDE, 'DC 18, 12d6'],
    ['mountain', 'blowing', FIRESIDE, 'DC 11, 1d8 + 8'],
    ['mountain', 'blizzard', {}, 'DC 31, 18d8'],
    ['tundra', 'blowing', DRESSED, 'DC 14, 9d6'],
    ['mountain', 'howling', DRESSED, 'DC 22, 10d8'],
    ['tundra', 'ice-storm', FIRESIDE, 'DC 18, 12d6'],
    ['tundra', 'blizzard', TENTED, 'no save'],
    ['road', 'calm', DRESSED, 'DC 12, 8d6'],
    ['tundra', 'calm', { 'Winter bedroll': 1 }, 'DC 12, 8d6'],
    ['tundra', 'calm', { Firewood: 20 }, 'DC 12, 8d6'],
    ['tundra', 'calm', { 'Winter bedroll': 1, Firewood: 8 }, 'no save'],
    ['tundra', 'calm', { ...DRESSED, 'Canvas tent': 1 }, 'DC 12, 8d6'],
    ['mountain', 'calm', TENTED, 'no save'],
    ['mountain', 'blowing', { 'Winter bedroll': 1, Firewood: 8 }, 'no save'],
    ['mountain', 'blizzard', { 'Winter bedroll': 1, Firewood: 8 }, 'DC 25, 10d8'],
  ])('a %s night, %s, with %j: %s', (terrain, weather, gear, expected) => {
    expect(threat(camper(gear, { terrain, weather }))).toBe(expected);
  });

  it.each([
    ['tundra', 8, ['DC 13, 8d6', 'DC 8, 8', 'no save']],
    ['tundra', 22, ['DC 18, 16d6', 'DC 12, 8d6', 'no save']],
    ['mountain', 8, ['DC 18, 8d8', 'DC 10, 8', 'no save']],
    ['mountain', 22, ['DC 22, 16d8', 'DC 16, 8d8', 'DC 8, 8']],
  ])('has the printed column for %s from %i:00', (terrain, hour, column) => {
    expect([{}, DRESSED, FIRESIDE].map((gear) => threat(camper(gear, { terrain, hour })))).toEqual(column);
  });

  it.each([
    [5, 12],
    [6, 8],
    [10, 8],
    [11, 12],
  ])('is day only with the whole twilight: from %i:00, DC %i', (hour, dc) => {
    expect(camper(DRESSED, { hour }).do(LONG_REST, [true]).asked[0].dc).toBe(dc);
  });

  it.each([
    [3, 12],
    [4, 16],
  ])('takes most of the weather, the harsher on a tie: %i howling hours, DC %i', (hours, dc) => {
    expect(camper(DRESSED).weather('howling', hours).do(LONG_REST, [true]).asked[0].dc).toBe(dc);
  });

  it('has the well prepared save too in Merciless', () => {
    const house = { shelterSparesNight: false };
    expect(threat(camper(TENTED, { terrain: 'mountain', house }))).toBe('DC 8, 8');
    const resistant = camper(DRESSED, { house }).do(boon({ kind: 'cold-resistance' }));
    expect(resistant.do(LONG_REST, [11, 31]).member('Ada').hp).toBe(185);
  });

  it('can count the weather’s dice each hour', () => {
    expect(threat(camper(DRESSED, { weather: 'howling', house: { weatherDiceEachHour: true } }))).toBe(
      'DC 16, 24d6',
    );
  });

  it('counts neither wet clothing nor a fire that went out', () => {
    expect(threat(camper(DRESSED).set('Ada', { wet: true }))).toBe('DC 18, 16d6');
    expect(threat(camper({ ...DRESSED, Firewood: 7 }).do(LONG_REST))).toBe('DC 12, 8d6');
  });

  it.each([
    ['nothing on a success', null, [12], 200],
    ['the damage after the healing', null, [11, 31], 169],
    ['nothing with resistance', 'cold-resistance', [], 200],
    ['nothing with immunity', 'cold-immunity', [], 200],
  ])('costs %s, and the rest still counts', (_, kind, rolls, hp) => {
    const party = camper(DRESSED).set('Ada', { hp: 5, exhaustion: ['march'] });
    if (kind) party.do(boon({ kind }));
    expect(party.do(LONG_REST, rolls).member('Ada')).toMatchObject({ hp, exhaustion: [] });
  });

  it.each([
    [59, 'no save'],
    [239, 'DC 12, 3d6'],
  ])('given up after %i minutes: %s', (interruptAfter, expected) => {
    expect(
      threat(camper(DRESSED).do({ ...LONG_REST, interruptAfter }), { type: 'giveUpRest', asShortRest: null }),
    ).toBe(expected);
  });

  it.each(['deep-cave', 'building'])('calls for no save in a %s', (site) => {
    expect(threat(camper({}, { terrain: 'mountain' }).do({ type: 'setSite', site }))).toBe('no save');
  });

  it.each([
    ['day', 0, 0, 'DC 8, 8'],
    [null, -1, 0, 'DC 18, 16d6'],
    [null, 1, 0, 'no save'],
    [null, 0, -3, 'DC 9, 8d6'],
  ])('follows the DM: counts as %s, row %i, DC %i', (countsAs, rows, dc, expected) => {
    const party = camper(DRESSED);
    expect(
      threat(party.do({ type: 'ruleOnNight', countsAs, rulings: { [party.id('Ada')]: { rows, dc } } })),
    ).toBe(expected);
  });

  it('can be ruled on again after a member with a ruling has left', async () => {
    const party = camper(DRESSED).add('Bram');
    party.do({ type: 'ruleOnNight', countsAs: null, rulings: { [party.id('Bram')]: { rows: 1, dc: 0 } } });
    const { rulings } = await viewOf(
      party.do({ type: 'removeMember', member: party.id('Bram') }, ['take']),
      'rest',
    );
    expect(threat(party.do({ type: 'ruleOnNight', ...rulings, countsAs: 'day' }))).toBe('DC 8, 8');
  });
});
