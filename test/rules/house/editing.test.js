import { describe, expect, it } from 'vitest';
import { differenceViews } from '../../../src/views/house/pages';
import { rulesView } from '../../../src/views/rules';
import { PAGES, SETTINGS } from '../../../src/rules/state/house/settings/pages';
import { Desk } from '../../desk.js';
import { Party } from '../../party.js';

const set = (path, value) => ({ type: 'setHouseRule', path, value });
const wareOf = (party, name) => party.c.house.catalogue.find((ware) => ware.name === name);
const differing = ({ c }) => rulesView(c).differences.map(({ label, from, to }) => [label, from, to]);

function fieldsOnScreen({ c }) {
  return rulesView(c)
    .pages.flatMap((page) => page.groups)
    .flatMap(({ table, settings }) => [...(table?.rows.flatMap((row) => row.cells) ?? []), ...settings])
    .filter(Boolean);
}

/** A list counts as one value, since its entries have forms of their own. */
function pathsIn(part, path = []) {
  if (part === null || typeof part !== 'object' || Array.isArray(part)) return [path.join('.')];
  return Object.entries(part).flatMap(([key, deeper]) => pathsIn(deeper, [...path, key]));
}

describe('the editors', () => {
  const mixes = [
    new Party().do({ type: 'choosePreset', preset: 'merciless' }),
    new Party({
      house: {
        food: 'survival-die',
        distance: 'daily',
        animals: { slowSleds: true, tempers: false },
        hazards: { burial: { harsh: true }, challenge: { terms: '4e' } },
      },
    }),
  ];

  it('reach every value in the house rules', () => {
    const reached = mixes.flatMap((party) => [
      ...fieldsOnScreen(party).map((field) => field.path),
      ...rulesView(party.c).pages.flatMap((page) => page.lists),
    ]);
    expect(pathsIn(new Party().c.house).filter((path) => !reached.includes(path))).toEqual([
      'preset',
      'edition',
    ]);
  });

  it('can each change their value, show the difference and put it back', () => {
    for (const { c } of mixes) {
      for (const { path, label, kind, choices, value } of fieldsOnScreen({ c })) {
        const party = Object.assign(new Party(), { c });
        const others = { switch: [!value], choice: choices?.map((one) => one.value) }[kind] ?? [
          value + 1,
          value - 1,
        ];
        const taken = others.some((other) => {
          try {
            return other !== value && party.do(set(path, other));
          } catch {
            return false;
          }
        });
        expect(taken, path).toBeTruthy();
        expect(party.journal.at(-1).text).toContain(label);
        // The second mix starts away from its preset in these.
        if (differenceViews(c).some((one) => one.label === label)) continue;
        party.do(differenceViews(party.c).find((one) => one.label === label).putBack);
        expect(party.c.house, path).toEqual(c.house);
      }
    }
  }, 30_000);

  it('are shown on conditions that name a setting, and a value that it can take', () => {
    const settings = Object.values(SETTINGS).flat();
    for (const [path, value] of settings.flatMap(({ usedIf = [] }) => usedIf.flatMap(Object.entries))) {
      const { kind, choices } = settings.find((one) => one.path === path);
      expect(kind === 'switch' ? [true, false] : choices.map((one) => one.value)).toContain(value);
    }
  });

  it('have names of their own, so that the journal is never in doubt', () => {
    const groups = Object.values(PAGES).flatMap(Object.keys);
    const settings = Object.values(SETTINGS).flat();
    for (const names of [groups, settings.map((one) => one.label), settings.map((one) => one.path)])
      expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it('are shown only where the campaign’s models use them', () => {
    const shown = (preset) =>
      rulesView(new Party().do({ type: 'choosePreset', preset }).c).pages.flatMap((page) => [
        page.name,
        ...page.groups.map((group) => group.name),
      ]);
    const optional = [
      'A cold camp on the tundra',
      'Warmth from shelter',
      'The day’s distance',
      'Survival Packs',
    ];
    const among = (preset) => optional.filter((name) => shown(preset).includes(name));
    expect(among('icewind-dale')).toEqual(['A cold camp on the tundra']);
    expect(among('warmth')).toEqual(['Warmth from shelter', 'The day’s distance']);
    expect(among('light')).toEqual(['Survival Packs']);
  });
});

describe('a change', () => {
  it('is in the journal, and can be undone', async () => {
    const desk = await Desk.of(new Party());
    await desk.do(set('speeds.foot.mountain', 0.25));
    expect((await desk.stored()).journal.at(-1).text).toBe(
      'House rule changed. Speed: On foot, Mountain: 0.13 mph → 0.25 mph.',
    );
    await desk.undo();
    expect((await desk.stored()).campaign.house.speeds.foot.mountain).toBe(0.125);
  });

  it.each([
    ['weatherUpTo.calm', 15, /in order/],
    ['weatherUpTo.howling', 13, /in order/],
    ['weatherUpTo.howling', 21, /from 0 to 20/],
    ['towns.tripUpTo.late', 9, /in order/],
    ['hazards.burial.minutes.2', 5, /cannot come sooner/],
    ['dcs.uneasyPeace', 18, /cannot take less/],
    ['dcs.exposure', NaN, /Enter a value/],
    ['dcs.exposure', 10.5, /whole number/],
    ['speeds.foot.road', 0, /from 0.01/],
    ['nightCold.tundra.day.warmed.dc', 10, /Switch that save on/],
  ])('of %s to %s is refused beside the field', async (path, value, message) => {
    const desk = await Desk.of(new Party());
    expect(await desk.attempt({ do: set(path, value) })).toEqual({
      field: 'value',
      message: expect.stringMatching(message),
    });
    expect((await desk.view('rules')).differences).toEqual([]);
  });

  it('can give a save to a cell of the cold camp that had none', () => {
    const party = new Party()
      .do(set('nightCold.tundra.night.warmed', true))
      .do(set('nightCold.tundra.night.warmed.dc', 5));
    expect(party.c.house.nightCold.tundra.night.warmed).toEqual({ dc: 5, dice: 0, flat: 1 });
    expect(differing(party)).toEqual([['Tundra or road: Night, clothing and fire, Save', 'off', 'on']]);
  });
});

describe('the lists', () => {
  it('show a changed price and a removed item as differences, and put each back in its place', () => {
    const party = new Party();
    const usual = party.c.house;
    party.do({ type: 'listWare', was: 'Shovel', ware: { ...wareOf(party, 'Shovel'), priceCp: 350 } });
    party.do({ type: 'unlist', list: 'catalogue', name: 'Cold weather clothing' });
    party.do({ type: 'unlist', list: 'packSpells', name: 'Tiny Hut' });
    expect(differing(party)).toEqual([
      ['Catalogue: Cold weather clothing', '5 lb, 10 gp, goggles, warm clothing', 'not listed'],
      ['Catalogue: Shovel', '5 lb, 2 gp', '5 lb, 3 gp 5 sp'],
      ['Spells that cost supplies: Tiny Hut', 'listed', 'not listed'],
    ]);
    for (const { putBack } of rulesView(party.c).differences) party.do(putBack);
    expect(party.c.house).toEqual(usual);
  });

  it('keep what the DM added when all is put back', () => {
    const party = new Party().do(set('dcs.search', 5)).do(set('packs', true));
    party.do({ type: 'listWare', was: null, ware: { ...wareOf(party, 'Shovel'), name: 'Spade' } });
    party.do({ type: 'listPackSpell', was: null, name: 'Heroes’ Feast' });
    party.do({ type: 'unlist', list: 'catalogue', name: 'Torch' }).do({ type: 'putAllBack' });
    const usual = new Party().c.house;
    expect(party.c.house).toEqual({
      ...usual,
      catalogue: [...usual.catalogue, { ...wareOf(party, 'Shovel'), name: 'Spade' }],
      packSpells: [...usual.packSpells, 'Heroes’ Feast'],
    });
  });

  it('give a pack item that can then be drawn', () => {
    const party = new Party({ house: { packs: true } }).add('Ada');
    party.do({
      type: 'listPackItem',
      was: null,
      name: 'Kindling',
      uses: 2,
      count: 6,
      ware: wareOf(party, 'Firewood'),
    });
    party.do({ type: 'drawFromPack', member: party.id('Ada'), item: 'Kindling' });
    expect([party.poundsOf('Firewood'), party.member('Ada').packUses]).toEqual([6, 0]);
  });

  it.each([
    [{ name: 'Torch' }, 'ware.name', /already/],
    [{ name: ' ' }, 'ware.name', /Enter a name/],
    [{ pounds: 0 }, 'ware.pounds', /by weight/],
    [{ priceCp: -1 }, 'ware.priceCp', /less than nothing/],
  ])('refuse firewood with %o', async (change, field, message) => {
    const party = new Party();
    const ware = { ...wareOf(party, 'Firewood'), ...change };
    const refused = await (await Desk.of(party)).attempt({ do: { type: 'listWare', was: 'Firewood', ware } });
    expect(refused).toEqual({ field, message: expect.stringMatching(message) });
  });

  it('stop at their limit, and say what it is', () => {
    const packSpells = Array.from({ length: 200 }, (_, index) => `Spell ${index}`);
    const add = () =>
      new Party({ house: { packSpells } }).do({ type: 'listPackSpell', was: null, name: 'More' });
    expect(add).toThrow('This list holds at most 200.');
  });
});
