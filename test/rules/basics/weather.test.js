import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { halt, milesOf, setTime, shellOf, travel } from '../scenes';

const TABLE = [
  ...Array(7).fill('calm'),
  ...Array(7).fill('blowing'),
  ...Array(4).fill('howling'),
  'blizzard',
  'blizzard',
];

/** Past the calm that a test party starts under. */
const underRolledSky = (house) => new Party({ house }).do(setTime(8, 100));
const spellsAhead = ({ c }) => c.sky.spells.filter((spell) => spell.from > c.now);

describe('weather.table', () => {
  it('reads each face of the d20 from the table', () => {
    const party = underRolledSky();
    const seen = [];
    for (let day = 0; day < 60; day++)
      for (const { face, weather } of spellsAhead(party.do(halt(24)))) seen[face - 1] = weather;
    expect(seen).toEqual(TABLE);
  });

  it.each([
    [8, [14, 22, 6]],
    [12, [18, 6, 18]],
  ])('rolls blocks of %i hours, at least a day ahead', (weatherBlockHours, starts) => {
    expect(
      spellsAhead(underRolledSky({ weatherBlockHours }))
        .slice(0, 3)
        .map(({ from }) => (from / 60) % 24),
    ).toEqual(starts);
  });

  it('stays as rolled while time passes', () => {
    const party = underRolledSky();
    const ahead = spellsAhead(party);
    expect(party.do(halt(12)).c.sky.spells).toEqual(expect.arrayContaining(ahead));
  });

  it('rerolls one block and no other', () => {
    const party = underRolledSky();
    const [block, ...later] = spellsAhead(party);
    const faces = Array.from(
      { length: 5 },
      () => spellsAhead(party.do({ type: 'rerollWeather', at: block.from }))[0].face,
    );
    expect(new Set(faces).size).toBeGreaterThan(1);
    expect(spellsAhead(party).slice(1)).toEqual(later);
  });

  it('takes any weather for any span', async () => {
    const party = new Party().weather('ice-storm', 0.5, 1);
    const names = [];
    for (let i = 0; i < 3; i++) names.push((await shellOf(party.do(halt(0.5)))).weather.name);
    expect(names).toEqual(['Calm', 'Ice storm', 'Calm']);
  });

  it.each([
    ['calm', {}, '−49 °F'],
    ['blowing', {}, '−74 °F'],
    ['howling', {}, '−99 °F'],
    ['blizzard', {}, '−129 °F'],
    ['calm', { degrees: 'C' }, '−45 °C'],
    ['blowing', { airF: 0 }, '−25 °F'],
  ])('makes %s with %j feel like %s', async (weather, house, feel) => {
    expect((await shellOf(new Party({ house }).weather(weather, 1))).weather.feelsLike).toContain(feel);
  });

  it('calls for no navigation check in an ice storm', async () => {
    expect(
      await milesOf(new Party().add('Ada').headFor(9, 'road').weather('ice-storm', 2).do(travel(2))),
    ).toBe(3);
  });
});

describe('weather.blizzard', () => {
  it('shows its effects while it blows, naming those without goggles', async () => {
    const party = new Party()
      .add('Ada')
      .add('Bram', { gear: { Goggles: 1 } })
      .add('Cora', { gear: {} });
    expect((await shellOf(party)).blizzard).toBeNull();
    expect((await shellOf(party.weather('blizzard', 1))).blizzard).toEqual(
      [
        /Sight 30 ft/,
        /Hearing 100 ft/,
        /ranged/,
        /flames/,
        /Fog/,
        /Tracks/,
        /Flight/,
        /Perception.*: Cora$/,
      ].map((effect) => expect.stringMatching(effect)),
    );
  });
});
