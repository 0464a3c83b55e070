import { describe, expect, it } from 'vitest';
import { boonNotes } from '../../../src/views/house/previews';
import { answerQuery } from '../../../src/views/queries';
import { rulesView, ruleText } from '../../../src/views/rules';
import { newCampaign } from '../../../src/rules/play/new-campaign';
import { clockText } from '../../../src/rules/basics/calendar';
import { rollAhead } from '../../../src/rules/weather/sky';
import { Party } from '../../party.js';

const playing = (preset) => new Party().do({ type: 'choosePreset', preset });
const rulesOf = ({ c }) => rulesView(c).chapters.flatMap((chapter) => chapter.rules);

const WARMTH = ['cold.warmth', 'cold.warmth-zero'];
const POUNDS = ['camp.forage', 'food.rations', 'food.hunger'];
const DICE = ['food.survival-die', 'food.survival-forage'];
const PACKS_AND_RESTS = [
  'pack.uses',
  'pack.items',
  'pack.spells',
  'rest.limits',
  'rest.comfort',
  'rest.stories',
];

describe('the reference', () => {
  it.each([
    ['icewind-dale', [...WARMTH, ...DICE, ...PACKS_AND_RESTS, 'travel.daily']],
    ['warmth', ['cold.exposure', 'cold.camp', ...DICE, ...PACKS_AND_RESTS]],
    ['light', ['cold.camp', ...WARMTH, 'camp.firewood', ...POUNDS, 'travel.daily']],
    [
      'book',
      [
        'cold.camp',
        ...WARMTH,
        'camp.firewood',
        ...DICE,
        ...PACKS_AND_RESTS,
        'travel.daily',
        'axebeak.temper',
        'axebeak.greeting',
      ],
    ],
    ['merciless', [...DICE, 'travel.daily']],
  ])('says which rules are off in %s', (preset, off) => {
    const rules = rulesOf(playing(preset));
    expect(rules.filter((rule) => !rule.inForce).map((rule) => rule.id)).toEqual([
      ...off,
      'supply.restrictions',
    ]);
    expect(JSON.stringify(rules)).not.toMatch(/undefined|NaN|\[object|printed/);
  });

  it('gives the house rule’s cold-camp table', () => {
    expect(ruleText(new Party().c, 'cold.camp').tables[1]).toEqual([
      ['Mountainside', 'By day', 'By night'],
      ['Unprepared', 'DC 18, 1d8', 'DC 22, 2d8'],
      ['Warm clothing', 'DC 10, 1', 'DC 16, 1d8'],
      ['Clothing and fire', 'no save', 'DC 8, 1'],
      ['Blowing winds', '+3 DC, +1d8', '+3 DC, +1d8'],
      ['Howling winds', '+6 DC, +2d8', '+6 DC, +2d8'],
      ['Blizzard', '+9 DC, +2d8', '+9 DC, +2d8'],
    ]);
  });

  it('uses this campaign’s numbers and units', () => {
    const { c } = new Party({ house: { degrees: 'C', airF: -40, weatherUpTo: { calm: 14, howling: 19 } } });
    const { paragraphs, tables } = answerQuery(c, { name: 'ruleText', input: 'weather.table' });
    expect(paragraphs[1]).toContain('−40 °C');
    expect(tables[0].map((row) => row[1])).toEqual(['d20', '1–14', 'never', '15–19', 'never', '20']);
  });

  it.each([
    ['cold.exposure', 'House rule', 'The adventure’s'],
    ['dogs.load', 'House rule', 'The adventure’s, with house rules'],
    ['travel.speed', 'House rule', 'The adventure’s'],
    ['food.hunger', 'House rule', 'The SRD’s (2014)'],
    ['travel.forced-march', 'The SRD’s (2014)', 'The SRD’s (2014)'],
    ['weather.table', 'House rule', 'House rule'],
    ['camp.routine', 'Our ruling', 'Our ruling'],
  ])('says whose %s is: %s as usual, and %s by the book', (id, ...origins) => {
    expect(['icewind-dale', 'book'].map((preset) => ruleText(playing(preset).c, id).origin)).toEqual(origins);
  });

  it('calls a published rule a house rule once the DM has changed it', () => {
    const party = playing('book').do({ type: 'chooseEdition', edition: '2024' });
    const origins = () => ['rest.short', 'travel.speed'].map((id) => ruleText(party.c, id).origin);
    expect(origins()).toEqual(['The SRD’s (2024)', 'The adventure’s']);
    party.do({ type: 'setHouseRule', path: 'speeds.slowSleds.tundra', value: 2 });
    expect(origins()).toEqual(['The SRD’s (2024)', 'House rule']);
  });

  it('follows the models that are on', () => {
    const words = (preset, id) => ruleText(playing(preset).c, id).paragraphs.join(' ');
    expect(words('icewind-dale', 'rest.long')).toContain('half of the Hit Dice');
    expect(words('light', 'rest.long')).toContain('all Hit Dice');
    expect(words('icewind-dale', 'camp.fire')).not.toContain('windbreak');
    expect(words('warmth', 'camp.fire')).toContain('windbreak');
    expect(words('icewind-dale', 'cold.exposure')).toContain('at all times but during a long rest');
  });
});

describe('supply.restrictions', () => {
  const HUT = { name: 'Tiny Hut', ruling: 'changed', note: 'It keeps out wind, not cold.' };
  const notes = ({ c }, name) => boonNotes(c, c.groups[0], { name, holder: null }).restrictions;

  it('starts empty, and can be added to, edited and emptied', () => {
    const party = new Party();
    expect(party.c.house.restrictions).toEqual([]);
    party.do({ type: 'listRestriction', was: null, ...HUT });
    expect(party.told).toContain(
      'Restrictions: Tiny Hut: not listed → changed (It keeps out wind, not cold.)',
    );
    party.do({ type: 'listRestriction', was: 'Tiny Hut', name: 'Hut', ruling: 'banned', note: '' });
    expect(party.c.house.restrictions).toEqual([{ name: 'Hut', ruling: 'banned', note: '' }]);
    expect(party.do({ type: 'unlist', list: 'restrictions', name: 'Hut' }).c.house.restrictions).toEqual([]);
  });

  it('brings up its note for a boon of that name, however it is typed, and for no other', () => {
    const party = new Party().do({ type: 'listRestriction', was: null, ...HUT });
    for (const name of ['Tiny Hut', ' tiny  HUT ', 'Ada’s Tiny Hut (ritual)'])
      expect(notes(party, name)).toEqual([{ title: 'Tiny Hut is changed in this campaign', note: HUT.note }]);
    for (const name of ['', '?', 'Goodberry', 'Tiny Hutch']) expect(notes(party, name)).toEqual([]);
  });
});

describe('pack.spells, before the casting', () => {
  const cost = ({ c }, name) => boonNotes(c, c.groups[0], { name, holder: null }).cost;

  it('says what a listed spell will consume, and consumes nothing yet', () => {
    const party = playing('light').add('Ada');
    expect(cost(party, 'Goodberry')).toBe('Goodberry consumes a use of Ada’s pack.');
    expect(party.member('Ada').packUses).toBe(2);
    party.do({ type: 'drawComponents', member: party.id('Ada') });
    expect(cost(party, 'Goodberry')).toBe('Goodberry consumes 10 gp of components.');
  });

  it('says nothing for another boon, or with packs off', () => {
    expect(cost(playing('light').add('Ada'), 'Guidance')).toBeNull();
    expect(cost(new Party().add('Ada'), 'Goodberry')).toBeNull();
  });
});

describe('weather.table in the reference', () => {
  it('names an hour at which a block begins, however long the blocks are', () => {
    const c = newCampaign({ name: 'Test', seed: 1 });
    c.house = { ...c.house, weatherBlockHours: 24 };
    rollAhead(c, c.now + 5 * 24 * 60);
    expect(clockText(c.sky.spells.at(-1).from)).toBe('06:00');
    expect(ruleText(c, 'weather.table').paragraphs[0]).toContain('24 hours, counted from 06:00');
  });
});
