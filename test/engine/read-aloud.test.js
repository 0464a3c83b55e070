import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextMoon } from '../../src/rules/basics/calendar';
import { splitOff } from '../../src/rules/party/groups';
import { conditionsOf } from '../../src/rules/play/time/conditions';
import { lightAt } from '../../src/rules/weather/light';
import { WEATHERS } from '../../src/rules/state/weather';
import { PARTY_LINES } from '../../src/views/aloud/party-lines';
import { SKY_LINES } from '../../src/views/aloud/sky-lines';
import { wordsToRead } from '../../src/views/aloud/words';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { runs, states } from './random-play';

const HOUR = { type: 'travel', minutes: 60 };
const LINES = [...SKY_LINES, ...PARTY_LINES].flatMap(({ lines }) => lines);

const pair = () => new Party().add('Ada').add('Bram');
const onTheTrail = () => pair().intoTheWild().headFor(90, 'tundra');
const inCamp = () => pair().intoTheWild().do({ type: 'makeCamp' });
const wordsAt = (c, turn = 0) => wordsToRead(c, c.groups[0], { turn })?.sentences ?? [];

/** All that "Another" can bring up. */
const allWords = (c) => [...new Set(Array.from({ length: 70 }, (_, turn) => wordsAt(c, turn)).flat())];

function underSky({ c }, weather, now = c.now, aurora = false) {
  const spells = [{ from: now - 1, to: now + 9000, weather, face: null }];
  return { ...c, now, sky: { ...c.sky, spells, aurora } };
}

/** Read from the words themselves, so that a line filed under the wrong conditions is caught. */
function claims(c) {
  const [g] = c.groups;
  const { weather, fire, spots } = conditionsOf(c, g, g.rest?.kind === 'long' ? 'long-rest' : 'camp');
  const light = lightAt(c, c.now);
  const has = (kind) => c.animals.some((one) => one.kind.includes(kind) && !one.dead && !one.leftAt);
  const isClear = weather === 'calm' || weather === 'blowing';
  const anyone = (is) => c.members.some((one) => !one.away && !one.dead && is(one));
  return [
    [/\bmoon|\bstars?\b/i, isClear],
    [/full moon|moonlight|moon is (full|round)/i, light === 'moon'],
    [/aurora/i, light === 'aurora'],
    [/twilight|\bsun\b|dawn/i, light === 'twilight'],
    [/\bthe dark\b|is dark|blackness/i, light === 'night' || light === 'blizzard'],
    [/sunl|sunsh|daylight|sunrise|sunset/i, false],
    [/blizzard/i, weather === 'blizzard'],
    [/gale/i, weather === 'howling'],
    [/sleet|\brain\b/i, weather === 'ice-storm'],
    [/no wind|still air/i, weather === 'calm'],
    [/\bgusts?\b/i, weather !== 'calm'],
    [/\bdogs?\b|\bsled\b|gangline/i, has('dog')],
    [/axebeak/i, has('axebeak')],
    [/horse|hooves/i, has('horse')],
    [/the fire\b/i, fire === 'burning'],
    [/no fire|without a fire/i, !g.camp.fire.burning],
    [/\btent\b/i, spots.some(({ shelter }) => shelter.endsWith('tent'))],
    [/\bcave\b/i, spots.some(({ shelter }) => shelter.endsWith('cave'))],
    [/\bcamp\b/i, g.camp.pitched],
    [/\btown\b|street/i, c.places.some(({ id, town }) => town && id === g.at)],
    [/\broad(side)?\b(?! of stars)|tundra|mountain/i, weather !== 'blizzard'],
    [/wet clothes|wet through/i, anyone((one) => one.wetMinutes || one.soaking)],
    [/hunger|stomach/i, anyone((one) => one.daysWithoutFood)],
    [/[{}]|undefined/, false],
  ];
}

describe('words to read aloud', () => {
  it('are single sentences, each written once, with no figure to convert', () => {
    expect(new Set(LINES).size).toBe(LINES.length);
    expect(LINES.filter((line) => !/^[A-Z{][^.!?\d]+\.$/.test(line) || line.length > 100)).toEqual([]);
  });

  it('never contradict the campaign, nor change it', { timeout: 120_000 }, () => {
    const skies = fc.tuple(fc.constantFrom(...WEATHERS), fc.noBias(fc.nat(44_000)), fc.boolean());
    const property = fc.property(states(), skies, (state, [weather, wait, aurora]) => {
      const c = underSky(state, weather, state.c.now + wait, aurora);
      const before = JSON.stringify(c);
      const untrue = claims(c).flatMap(([claim, isTrue]) => (isTrue ? [] : claim));
      expect(allWords(c).filter((line) => untrue.some((claim) => claim.test(line)))).toEqual([]);
      expect(JSON.stringify(c)).toBe(before);
    });
    fc.assert(property, runs(80));
  });

  describe.each([
    ['on foot', onTheTrail],
    ['by sled', () => onTheTrail().do({ type: 'addTeam', dogs: 6 }).do({ type: 'balanceLoads' })],
    ['in camp', inCamp],
    ['at a halt', () => pair().intoTheWild()],
    ['in town', pair],
  ])('%s', (_, start) => {
    it('repeat no sentence from one day to another in a week, whatever the weather does', () => {
      const party = start();
      const dayHeard = new Map();
      for (let hour = 0; hour < 7 * 24; hour++)
        for (const weather of WEATHERS)
          for (const line of wordsAt(underSky(party, weather, party.c.now + (16 + hour) * 60))) {
            if (!dayHeard.has(line)) dayHeard.set(line, Math.floor(hour / 24));
            expect([line, Math.floor(hour / 24)]).toEqual([line, dayHeard.get(line)]);
          }
      expect(dayHeard.size).toBeGreaterThan(80);
    });

    it('give two new sentences at each of six taps on Another', () => {
      const { c } = start();
      expect(new Set([0, 1, 2, 3, 4, 5, 6].flatMap((turn) => wordsAt(c, turn))).size).toBe(14);
    });
  });

  it.each([
    ['the full moon', () => underSky(inCamp(), 'calm', nextMoon('full', pair().c.now) + 8 * 60), /full moon/],
    ['the aurora', () => underSky(inCamp(), 'calm', undefined, true), /aurora/],
    ['the dogs', () => onTheTrail().do({ type: 'addTeam', dogs: 6 }).do({ type: 'balanceLoads' }).c, /dogs/],
    ['a cold camp', () => inCamp().c, /no fire/],
    ['who is hurt', () => onTheTrail().add('$& Cora').set('$& Cora', { hp: 1 }).c, /^\$& Cora moves/m],
  ])('tell of %s', (_, campaign, words) => {
    expect(allWords(campaign()).join('\n')).toMatch(words);
  });

  it('are the same on course and off it, though the ground differs', () => {
    const legs = [
      { miles: 0.6, terrain: 'road' },
      { miles: 9, terrain: 'mountain' },
    ];
    const [lucky, lost] = [true, false].map((passed) =>
      pair()
        .intoTheWild()
        .do({ type: 'typeLegs', destination: 'Yonder', legs })
        .weather('blizzard', 6)
        .do({ type: 'setFormation', formation: 'roped' })
        .do(HOUR, [true])
        .do(HOUR, () => passed),
    );
    expect(lost.g.journey.astray).toBeGreaterThan(0);
    expect(allWords(lost.c)).toEqual(allWords(lucky.c));
  });

  it('are the same whatever weather or encounter is coming', () => {
    const party = onTheTrail().weather('blizzard', 6, 0.1);
    party.do({ type: 'addEncounter', at: party.c.now + 5 });
    expect(allWords(party.c)).toEqual(allWords(onTheTrail().c));
  });

  it('are none in a hazard that the party can see', () => {
    const party = onTheTrail().do({
      type: 'loadSlope',
      from: 'party',
      upslopeFeet: 900,
      widthFeet: 300,
      rounds: 3,
    });
    expect(wordsAt(party.c)).toEqual(wordsAt(onTheTrail().c));
    expect(wordsAt(party.do({ type: 'setOffSlide' }, [1, 1]).c)).toEqual([]);
  });

  it('are none when nobody is awake', () => {
    expect(wordsAt(new Party().add('Ada').set('Ada', { dead: true }).c)).toEqual([]);
  });
});

describe('showing the players the words', () => {
  const onShow = async (desk) => valueOf(await desk.engine.playersView()).words;
  async function showing() {
    const party = inCamp();
    const [desk, sentences] = [await Desk.of(party), wordsAt(party.c)];
    expect(await onShow(desk)).toBeNull();
    await desk.act({ showWords: sentences });
    return { desk, words: sentences.join(' ') };
  }

  it('is no step of play, and outlasts a reload', async () => {
    const { desk, words } = await showing();
    expect([await onShow(await desk.reopened()), desk.shell.undo]).toEqual([words, null]);
  });

  it('is refused for a group that the players are not watching', async () => {
    const party = pair().intoTheWild();
    const scouts = splitOff(party.c, party.g, 'Scouts', [party.member('Bram')]);
    const [desk, { sentences }] = [await Desk.of(party), wordsToRead(party.c, scouts, { turn: 0 })];
    await desk.act({ showGroup: scouts.id, to: 'dm' });
    expect((await desk.attempt({ showWords: sentences })).message).toMatch(/another group/);
    await desk.act({ showGroup: scouts.id, to: 'players' });
    await desk.act({ showWords: sentences });
    expect(await onShow(desk)).toBe(sentences.join(' '));
  });

  it.each([
    ['the DM takes them down', { showWords: null }],
    ['they stop being true', { do: { type: 'setWeather', weather: 'blizzard', minutes: 60 } }],
    ['three hours have passed', { do: { type: 'halt', minutes: 180 } }],
    ['they are not the app’s own', { showWords: ['A yeti follows.', 'It is close.'] }],
  ])('ends when %s', async (_, action) => {
    const { desk } = await showing();
    await desk.act(action);
    expect(await onShow(desk)).toBeNull();
  });
});
