import { describe, expect, it } from 'vitest';
import { expeditionSheet } from '../../src/views/exports/expedition';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { boon } from '../rules/scenes';

async function journalOf(party, wanted = {}) {
  const desk = await Desk.of(party);
  const days = valueOf(await desk.engine.journalDays()).map((day) => day.value);
  const span = { from: days[wanted.firstDay ?? 0], to: days.at(-1) };
  return valueOf(
    await desk.engine.exportFile({ what: 'journal', reader: 'dm', workings: true, ...span, ...wanted }),
  ).blob.text();
}

function throughABlizzard(total) {
  const party = new Party().add('Ada').intoTheWild().headFor(20, 'tundra').weather('blizzard', 5);
  party.do({ type: 'travel', minutes: 60 }, [total]);
  return party.do({ type: 'placeParty', place: party.c.places[0].id });
}

describe('the journal as Markdown', () => {
  it('gives the DM everything, by day, with secrets marked', async () => {
    const text = await journalOf(throughABlizzard(12).do({ type: 'addNote', text: 'The guide is a spy.' }));
    expect(text).toMatch(/^# Test\n\n.*\n\n## 1 Hammer 1489\n\n- \*\*08:00\*\* /);
    expect(text).toContain('- **09:00** _DM only:_ Ada leads the party off course');
    expect(text).toContain('  - Survival check: 12 against DC 15, failed.');
    expect(text).toContain('_Note:_ The guide is a spy.');
  });

  it('gives the players the same file whatever the secrets are', async () => {
    const lost = throughABlizzard(12)
      .weather('howling', 8, 30)
      .do({ type: 'addNote', text: 'The guide is a spy.' });
    const text = await journalOf(lost, { reader: 'players', routine: true });
    expect(text).toBe(await journalOf(throughABlizzard(18), { reader: 'players', routine: true }));
    expect(text).toContain('- **08:00** Ada joins the party.');
    expect(text).not.toMatch(/DC|d20| mi\b/);
  });

  it('keeps to the days asked for', async () => {
    const party = new Party().add('Ada').do({ type: 'halt', minutes: 24 * 60 });
    expect((await journalOf(party, { firstDay: 1 })).match(/^## .*/gm)).toEqual(['## 2 Hammer 1489']);
    await expect(journalOf(party, { from: 5, to: 4 })).rejects.toThrow('The last day is before the first.');
  });

  it('keeps users’ text as text', async () => {
    const text = await journalOf(
      new Party().do({ type: 'addNote', text: '<b>*Hi*</b> [a](b)\n\n# Big\n- one\n2. two' }),
    );
    expect(text).toContain('\\<b\\>\\*Hi\\*\\</b\\> \\[a\\](b)\\\n  \\# Big\\\n  \\- one\\\n  2\\. two\n');
  });
});

function withDogs() {
  const party = new Party().add('Ada', {
    scores: { con: 14 },
    gear: { 'Cold weather clothing': 1, 'Dried rations': 5, Firewood: 24 },
  });
  party.do({ type: 'addTeam', dogs: 4 });
  return party.give(party.c.vehicles[0].id, { 'Dog food': 20 }).intoTheWild();
}

describe('“Previously…”', () => {
  it('says where they are, what happened and what is running low', async () => {
    const party = withDogs()
      .set('Ada', { hp: 3, exhaustion: ['cold'] })
      .do({ type: 'addNote', text: 'Wolves follow.' });
    party.do({ type: 'halt', minutes: 180 });
    const { situation, secrets, runningLow } = valueOf(await (await Desk.of(party)).engine.recap());
    expect(situation[0]).toMatch(/^11:00, 1 Hammer 1489\. The party is at The tundra\. Calm/);
    expect(secrets).toMatchObject([{ text: 'Wolves follow.', date: '1 Hammer 1489' }]);
    expect(runningLow).toEqual(['Dog feed: 20 lb, 1 day.', 'Ada: 3 of 10 HP and exhaustion 1.']);
  });

  it('holds the stores against the journey', async () => {
    // 2 miles a day on foot over tundra: the 20th mile is walked on the tenth day, before its meal.
    const party = new Party()
      .add('Ada', { gear: { 'Cold weather clothing': 1, 'Dried rations': 5 } })
      .intoTheWild()
      .headFor(20, 'tundra');
    expect(valueOf(await (await Desk.of(party)).engine.recap()).runningLow[0]).toBe(
      'Food: 10 lb, 5 days; the journey needs 9 days.',
    );
    party.do(boon('Goodberry'));
    expect(valueOf(await (await Desk.of(party)).engine.recap()).runningLow[0]).toMatch(/needs 8 days/);
  });
});

describe('the expedition sheet', () => {
  it('shows the party, the animals and how long the stores last', () => {
    const { headers, members, supplies, facts } = expeditionSheet(withDogs().c, withDogs().g);
    expect(
      Object.fromEntries(headers.map((header, index) => [header, members[0].cells[index]])),
    ).toMatchObject({ 'CON save': '+2', Cold: 'Dressed', HP: '10/10' });
    expect(supplies.map(({ name, lasts }) => [name, lasts])).toEqual([
      ['Food', 5],
      ['Dog feed', 1],
      ['Firewood', 3],
    ]);
    expect(Object.fromEntries(facts).Animals).toMatch(/^4 .*dogs$/);
  });

  it('gives the rule for gathering that the campaign plays by', () => {
    const gathering = (house) =>
      Object.fromEntries(expeditionSheet(withDogs().house(house).c, withDogs().house(house).g).crib)
        .Gathering;
    expect(gathering({})).toMatch(/wood \(DC 10\).*food \(DC 20\): 1 lb for each point over/);
    expect(gathering({ food: 'survival-die', countFirewood: false })).toBe(
      'once a day, an hour of Survival for food (DC 20) raises the Survival Die a step.',
    );
  });

  it('prints the campaign’s own rules, and only those in use', () => {
    const { crib, tables } = expeditionSheet(
      withDogs().house({ dcs: { exposure: 13 }, forcedMarch: false }).c,
      withDogs().house({ dcs: { exposure: 13 }, forcedMarch: false }).g,
    );
    expect(Object.fromEntries(crib).Cold).toContain('DC 13');
    expect(crib.map(([topic]) => topic)).not.toContain('Forced march');
    expect(tables[0].rows[2]).toEqual(['15–18', 'Howling winds', '+4 DC, +2d6']);
    expect(tables[1].rows[1].slice(1)).toEqual(['DC 12, 1d6', 'DC 8, 1']);
  });
});
