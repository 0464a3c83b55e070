import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Forecaster } from '../../src/engine/forecaster';
import { inUnits } from '../../src/rules/basics/amounts';
import { orRefusal, Refusal } from '../../src/rules/basics/refusal';
import { retold } from '../../src/rules/basics/retold';
import { wareOf } from '../../src/rules/gear/items';
import { spellNamed } from '../../src/rules/party/spell-kinds';
import { answerQuery, QUERIES } from '../../src/views/queries';
import { VIEWS } from '../../src/views/snapshot';
import { CAMPAIGNS } from '../browser/tour/campaigns';
import { Desk, valueOf } from '../desk';
import { read, sheetIn } from '../import/files';
import { Party } from '../party';
import { wanderers, withRows } from '../rules/encounters/wilds';
import { planWith, sledWeek } from '../forecast/trips';
import { imperialIn } from '../imperial';
import { commandOf, games, movesTo, play, RECIPES, runs, startOf } from './random-play';

const inMetric = (c) => ({ ...c, units: { dm: 'metric', players: null } });

/** Stored names and keys that go to the page and back, which shows the names through `nameIn`. */
const STORED = /^((ware|sack:\d+):)?(Rope, 50 ft|Hay, 30 lb)$|^(pounds|miles|mph)$/;

function textsIn(part) {
  if (typeof part === 'string') return STORED.test(part) ? [] : [part];
  return part && typeof part === 'object' ? Object.values(part).flatMap(textsIn) : [];
}

describe('preset.units, under random play', () => {
  const starts = fc.sample(games, { ...runs(1), numRuns: 8 }).map((game) => [startOf(game).c, game.numbers]);

  it.each(Object.keys(RECIPES).filter((type) => type !== 'setUnits'))(
    'stores the same for %s in metric, and tells it in metric',
    (type) => {
      const [start, numbers] = starts[type.length % starts.length];
      let c = start;
      for (const move of movesTo(type, numbers)) {
        const command = commandOf(c, move);
        const [usual, metric] = [c, inMetric(c)].map((one) => orRefusal(() => play(one, command)));
        if (metric instanceof Refusal) {
          expect(imperialIn([metric.message])).toEqual([]);
          continue;
        }
        expect(metric.entries).toEqual(usual.entries);
        expect(JSON.stringify(metric.campaign)).toBe(JSON.stringify(inMetric(usual.campaign)));
        const told = inUnits('metric', () => metric.entries.map(retold));
        expect(imperialIn(textsIn([told, metric.label, metric.stopped]))).toEqual([]);
        c = usual.campaign;
      }
    },
  );
});

/** Every query is put with each of these, and one that does not fit it is passed over. */
async function answersIn(c) {
  const ids = [c.members, c.animals, c.vehicles, c.places, c.items].flatMap((all) => all.at(-1)?.id ?? []);
  const answers = [];
  for (const name of Object.keys(QUERIES))
    for (const input of [undefined, {}, 2, ...ids])
      await Promise.resolve()
        .then(() => answerQuery(c, { name, input }))
        .then(
          (answer) => answers.push(answer),
          (error) => error instanceof Refusal && answers.push(error.message),
        );
  return answers;
}

const WHOLE_JOURNAL = { what: 'journal', reader: 'dm', from: -1e6, to: 1e6, workings: true, routine: true };

describe('preset.units, on every screen', () => {
  it.each(Object.keys(CAMPAIGNS))(
    'leaves no imperial unit in the views of “%s”',
    async (name) => {
      const { c, journal } = CAMPAIGNS[name]((word) => word);
      const desk = await Desk.of({ c: inMetric(c), journal });
      const seen = [];
      for (const screen of Object.keys(VIEWS)) seen.push(await desk.view(screen), desk.snapshot);
      seen.push(valueOf(await desk.engine.playersView()), valueOf(await desk.engine.recap()));
      if (name === 'town' || name === 'trail') seen.push(await answersIn(inMetric(c)));
      for (const wanted of [{ what: 'gear' }, { what: 'members' }, WHOLE_JOURNAL])
        seen.push((await valueOf(await desk.engine.exportFile(wanted)).blob.text()).split('\n'));
      expect(imperialIn(textsIn(seen))).toEqual([]);
    },
    60_000,
  );

  it('leaves none in a forecast, or in the journal of one of its trips', async () => {
    const [forecaster, heard] = [new Forecaster(), []];
    await forecaster.start(inMetric(sledWeek().c), planWith({ trips: 100 }), (news) => heard.push(news));
    const texts = textsIn([heard.at(-1).report, forecaster.journal(null, 'bad')]);
    expect(texts.join()).toContain(' km');
    expect(imperialIn(texts)).toEqual([]);
  }, 60_000);
});

describe('preset.units, as chosen', () => {
  const hunters = () =>
    new Party()
      .add('Ten Mile Rock')
      .do({ type: 'enterKill', name: 'Elk, 9 ft', pounds: 40, quality: 'fatty' });

  it('shows an old entry in the new units, and the DM’s own words as they were typed', async () => {
    const desk = await Desk.of(hunters());
    await desk.do({ type: 'addNote', text: 'It is 3 mi to the ford.' });
    await desk.do({ type: 'setUnits', dm: 'metric' });
    const journal = desk.shell.recent.map(({ text }) => text).join('\n');
    for (const words of ['18.1 kg', 'Elk, 9 ft', 'Ten Mile Rock', 'It is 3 mi to the ford.'])
      expect(journal).toContain(words);
    expect(journal).not.toContain('40 lb');
  });

  it('finds an entry by the amount that it shows', async () => {
    const { engine } = await Desk.of(hunters().do({ type: 'setUnits', dm: 'metric' }));
    const found = async (text) =>
      valueOf(await engine.journal({ text, member: null, kind: null, before: null })).entries;
    expect(await found('18.1 kg')).toMatchObject([{ kind: 'camp' }]);
    expect(await found('40 lb')).toEqual([]);
  });

  it('tells of a rope that is found, or taken off a list, by its metric length', async () => {
    const scene = { kind: 'find', name: 'Rope, 50 ft', worthCp: 100, pounds: 10 };
    const desk = await Desk.of(withRows(wanderers(), [{ scene }]).do({ type: 'setUnits', dm: 'metric' }));
    for (const type of ['callEncounter', 'playEncounter']) await desk.do({ type });
    expect(desk.shell.recent[0].text).toBe('The party makes a find: Rope, 15 m.');
    expect(valueOf(await desk.engine.recap()).since[0]).toContain('Their haul: Rope.');
    await desk.do({ type: 'unlist', list: 'catalogue', name: scene.name });
    expect(desk.shell.undo).toBe('Take Rope, 15 m off the list');
  });

  it('lists spells to cast in metric, though their code is loaded late', async () => {
    const party = hunters().do({ type: 'setUnits', dm: 'metric' });
    party.do({ type: 'saveSpell', member: party.c.members[0].id, ...spellNamed('Longstrider') });
    const [{ spells }] = await answerQuery(party.c, { name: 'casters' });
    expect(spells[0].text).toContain('+3 m of speed');
  });

  it('gives the players and their handout a choice of their own', async () => {
    const desk = await Desk.of(hunters().do({ type: 'setUnits', players: 'metric' }));
    const { chapters, handout } = await desk.view('rules');
    expect(desk.shell.weather.feelsLike).toBe('Feels like −49 °F');
    expect(textsIn(chapters).join()).toContain('15 lb for each point');
    const theirs = textsIn([valueOf(await desk.engine.playersView()), handout]);
    expect(theirs.join()).toContain('−45 °C');
    expect(imperialIn(theirs)).toEqual(imperialIn(theirs.filter((text) => /Ten Mile|Elk, 9/.test(text))));
  });

  it('keeps °C, with miles, for a stored campaign that had chosen it', async () => {
    const { c } = new Party({ house: { degrees: 'C' } }).add('Ada').headFor(9, 'road');
    const desk = await Desk.of({ c: { ...c, units: undefined }, journal: [] });
    expect((await desk.view('travel')).route.progress).toBe('0 of 9 mi');
    expect(desk.shell.weather.feelsLike).toBe('Feels like −45 °C');
  });

  it('stays as it is through a preset, and through putting the rules back', () => {
    const party = new Party().do({ type: 'setUnits', dm: 'both', players: 'metric' });
    party.do({ type: 'choosePreset', preset: 'light' }).do({ type: 'putAllBack' });
    expect(party.c.units).toEqual({ dm: 'both', players: 'metric' });
  });

  it('tells a field’s bounds in the units that it shows', () => {
    const party = new Party().do({ type: 'setUnits', dm: 'metric' });
    expect(() => party.do({ type: 'setHouseRule', path: 'airF', value: 500 })).toThrow(
      'Enter a number from −129 to 38 °C.',
    );
  });

  it('exports a CSV in metric that imports again to the same weights, volumes and speeds', async () => {
    const party = new Party().add('Ada', {
      bodyPounds: 143,
      speedFeet: 25,
      gear: { 'Rope, 50 ft': 1, Firewood: 7, 'Potion of healing': 2 },
    });
    const desk = await Desk.of(party.do({ type: 'setUnits', dm: 'metric' }));
    const [gear, members] = await Promise.all(
      ['gear', 'members'].map(async (what) => valueOf(await desk.engine.exportFile({ what })).blob.text()),
    );
    expect(gear).toContain('"Rope, 15 m",1,4.5359237,');
    expect((await read(gear)).gear.map(({ ware }) => ware)).toEqual(party.c.items.map(wareOf));
    expect(members).toContain('Speed (m)');
    expect(await sheetIn(members)).toMatchObject({ bodyPounds: 143, speedFeet: 25 });
  });
});
