import { describe, expect, it } from 'vitest';
import { weatherAt } from '../../../src/rules/weather/sky';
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
const blocksAhead = (party) => spellsAhead(party).filter((spell) => !spell.afterBlizzard);
const STORMY = { weatherUpTo: { calm: 0, blowing: 0, howling: 0 } };
const hoursOf = ({ from, to }) => (to - from) / 60;

describe('weather.table', () => {
  it('reads each face of the d20 from the table', () => {
    const party = underRolledSky();
    const seen = [];
    for (let day = 0; day < 60; day++)
      for (const { face, weather } of blocksAhead(party.do(halt(24)))) seen[face - 1] = weather;
    expect(seen).toEqual(TABLE);
  });

  it.each([
    [8, [14, 22, 6]],
    [12, [18, 6, 18]],
  ])('rolls blocks of %i hours, at least a day ahead', (weatherBlockHours, starts) => {
    expect(
      blocksAhead(underRolledSky({ weatherBlockHours }))
        .slice(0, 3)
        .map(({ from }) => (from / 60) % 24),
    ).toEqual(starts);
  });

  it('blows a blizzard for 2d4 hours from the start of its block, and howling winds for the rest', () => {
    const party = underRolledSky(STORMY);
    const lengths = new Set();
    for (let day = 0; day < 200; day++) {
      const [blizzard] = blocksAhead(party.do(halt(24)));
      const hours = hoursOf(blizzard);
      const weathers = Array.from({ length: 8 }, (_, hour) => weatherAt(party.c, blizzard.from + hour * 60));
      expect((blizzard.from / 60) % 24).toBe(14);
      expect(weathers).toEqual([...Array(hours).fill('blizzard'), ...Array(8 - hours).fill('howling')]);
      lengths.add(hours);
    }
    expect([...lengths].sort()).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  it('can blow a blizzard for its whole block', () => {
    const spells = spellsAhead(underRolledSky({ ...STORMY, blizzardFillsBlock: true }));
    expect(new Set(spells.map((spell) => `${spell.weather} ${hoursOf(spell)}`))).toEqual(
      new Set(['blizzard 8']),
    );
  });

  it.each([0, 1])('rerolls a blizzard together with the winds after it, from part %i', (part) => {
    const party = underRolledSky(STORMY);
    const index = spellsAhead(party).findLastIndex((spell) => spell.afterBlizzard) - 1;
    const pair = spellsAhead(party).slice(index, index + 2);
    party.house({ weatherUpTo: { calm: 20, blowing: 20, howling: 20 } });
    expect(spellsAhead(party.do({ type: 'rerollWeather', at: pair[part].from }))[index]).toMatchObject({
      from: pair[0].from,
      to: pair[1].to,
      weather: 'calm',
    });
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
