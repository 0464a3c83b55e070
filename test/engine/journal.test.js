import { describe, expect, it } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { aWeeksTrip } from '../week';
import { daysOf } from '../../src/screens/journal/days';

const ALL = { text: '', member: null, kind: null, before: null };

function withNotes(notes) {
  const party = new Party().add('Ada').add('Bo');
  for (const text of notes) party.do({ type: 'addNote', text });
  return party;
}

async function found(desk, filter) {
  const texts = [];
  let before = null;
  do {
    const page = valueOf(await desk.engine.journal({ ...ALL, ...filter, before }));
    texts.push(...page.entries.map((entry) => entry.text));
    before = page.next;
  } while (before !== null);
  return texts;
}

describe('the journal’s days', () => {
  it('lead with what matters, and fold the rest', async () => {
    const { entries } = valueOf(await (await Desk.of(aWeeksTrip())).engine.journal(ALL));
    const days = daysOf(entries, () => false);
    const linesOn = (date) =>
      days
        .find((day) => day.date === `${date} Hammer 1489`)
        .lines.map(([entry, more]) => (more ? entry.fact.text : entry.text))
        .reverse();
    expect(linesOn(2)).toEqual([
      'A fight with three wolves takes 10 minutes.',
      'Bo: 28 to 9 HP.',
      'One wolf wore a collar of Ten-Towns make.',
    ]);
    expect(linesOn(4)).toEqual([]);
    expect(linesOn(5)).toEqual([
      'The party arrives at the yeti’s lair.',
      'A fight with an old yeti takes 10 minutes.',
      'Their haul: Felling axe and 120 gp. Lost or used up: Snowshoes.',
      'Cy dies in the fight with an old yeti.',
    ]);
    expect(linesOn(7)).toEqual(['Ada, Bo, Di and Ed go hungry.']);
    expect(days.flatMap(({ lines, routine }) => [...lines.flat(), ...routine])).toHaveLength(entries.length);
  });

  it('cost a tap no more than the journal’s end', async () => {
    const desk = await Desk.of(withNotes(Array(400).fill('Snow')));
    await desk.do({ type: 'halt', minutes: 60 });
    expect(desk.shell.recent).toHaveLength(60);
  });
});

describe('a search for a date', () => {
  /** A note on each of the first 34 days that says only how many have gone by, in letters. */
  async function daysFound(text, calendar = 'harptos') {
    const party = new Party({ house: { calendar } });
    for (let day = 1; day <= 34; day++) {
      party.c.now += day > 1 ? 24 * 60 : 0;
      party.do({ type: 'addNote', text: `${day % 2 ? 'Wolves' : 'Snow'} ${'!'.repeat(day)}` });
    }
    const notes = await found(await Desk.of(party), { text, kind: 'note' });
    return notes.map((note) => note.split(' ')[1].length).reverse();
  }

  it.each([
    ...[
      '1 Hammer',
      '1st of hammer',
      'the 1st of Hammer',
      'Hammer 1',
      'Hammer the 1st',
      '01 ham',
      '1hammer',
    ].map((text) => [text, [1]]),
    ['1 Hammer, 1489 DR', [1]],
    ['Hammer 21, 1489', [21]],
    ['1 Hammer 1490', []],
    ['wolves 11 Hammer', [11]],
    ['12 Hammer wolves', []],
    ['Midwinter', [31]],
    ['Alturiak 1489', [32, 33, 34]],
    ['yesterday', [33]],
  ])('“%s” finds days %j', async (text, days) => expect(await daysFound(text)).toEqual(days));

  it.each(['Day 3', 'day3', 'the 3rd day', 'd3'])('“%s” finds that day of a plain count', async (text) =>
    expect(await daysFound(text, 'days')).toEqual([3]),
  );

  it('still finds a hammer', async () => {
    const party = withNotes([]);
    party.c.now += 40 * 24 * 60;
    for (const text of ['1 hammer is lost.', '11 hammers', 'A warhammer'])
      party.do({ type: 'addNote', text });
    const desk = await Desk.of(party);
    expect(await found(desk, { text: '1 Hammer', kind: 'note' })).toEqual(['1 hammer is lost.']);
    expect(await found(desk, { text: 'hammer', kind: 'note' })).toHaveLength(3);
  });
});

describe('a note', () => {
  it('reaches the players only if it is public, pinned or not', async () => {
    const desk = await Desk.of(withNotes([]));
    await desk.do({ type: 'addNote', text: 'A red star.', isPublic: true });
    await desk.do({ type: 'addNote', text: 'Bo is a spy.', isPinned: true });
    const seen = JSON.stringify(valueOf(await desk.engine.playersView()));
    expect([seen.includes('A red star.'), seen.includes('spy')]).toEqual([true, false]);
  });

  it('stays on the players’ screen a while if it is public, and for good if it is also pinned', async () => {
    const desk = await Desk.of(withNotes([]));
    const lately = async () => valueOf(await desk.engine.playersView()).lately.map(({ text }) => text);
    const halt = async (times) => {
      for (let time = 0; time < times; time++) await desk.do({ type: 'halt', minutes: 1 });
    };
    await desk.do({ type: 'addNote', text: 'Find the lair.', isPublic: true, isPinned: true });
    await desk.do({ type: 'addNote', text: 'A red star.', isPublic: true });
    await halt(5);
    await desk.do({ type: 'endEvening', text: 'A recap.' });
    expect(await lately()).toEqual(['Find the lair.', 'A red star.', expect.stringContaining('1 minute')]);
    await halt(20);
    expect((await lately()).filter((text) => !text.includes('1 minute'))).toEqual(['Find the lair.']);
  });

  it('stays at hand from when it is pinned until it is unpinned', async () => {
    const party = withNotes(['The key is under the cairn.', ...Array(100).fill('Snow')]);
    const note = { at: party.c.now, text: 'The key is under the cairn.', to: 'dm' };
    const desk = await Desk.of(party);
    await desk.do({ type: 'pinNote', ...note });
    await desk.do({ type: 'pinNote', ...note });
    expect((await desk.reopened()).shell.pinned).toEqual([{ ...note, date: '1 Hammer 1489' }]);
    expect(valueOf(await desk.engine.journal({ ...ALL, text: 'cairn' })).entries[0].note.isPinned).toBe(true);
    await desk.do({ type: 'unpinNote', ...note });
    expect(desk.shell.pinned).toEqual([]);
  });

  it('is refused a thirteenth pin', () => {
    const party = new Party();
    const pin = (count) => party.do({ type: 'addNote', text: `Note ${count}`, isPinned: true });
    for (let count = 1; count <= 12; count++) pin(count);
    expect(() => pin(13)).toThrow('12 notes are pinned already. Unpin one first.');
  });
});

describe('the journal', () => {
  it('filters by a group, even after it has joined another', async () => {
    const party = withNotes(['Together']);
    expect((await (await Desk.of(party)).view('journal')).groups).toEqual([]);
    party.do({ type: 'splitParty', name: 'Scouts', members: [party.id('Bo')], animals: [], vehicles: [] });
    party.doFor('Scouts', { type: 'addNote', text: 'Ahead' }).do({ type: 'addNote', text: 'Behind' });
    const desk = await Desk.of(
      party.do({ type: 'halt', minutes: 10 }).do({ type: 'joinGroup', other: party.group('Scouts').id }),
    );
    const [main, scouts] = (await desk.view('journal')).groups;
    expect(scouts.label).toBe('Scouts');
    expect(await found(desk, { kind: 'note', group: scouts.value })).toEqual(['Ahead']);
    expect(await found(desk, { kind: 'note', group: main.value })).toEqual(['Behind', 'Together']);
  });

  it.each([59, 60, 61, 120, 121, 400])('pages through %i notes, newest first, each once', async (count) => {
    const notes = Array.from({ length: count }, (_, i) => `Note ${i}`);
    expect(await found(await Desk.of(withNotes(notes)), { kind: 'note' })).toEqual(notes.toReversed());
  });

  it('finds all the words, in any case and order, without accents, however far back', async () => {
    const desk = await Desk.of(withNotes(['Zoë’s wolf (grey)', 'A wolf', ...Array(400).fill('Snow')]));
    expect(await found(desk, { text: " WOLF zoe's (" })).toEqual(['Zoë’s wolf (grey)']);
    expect(await found(desk, { text: '.*' })).toEqual([]);
  });

  it('filters by member and kind together', async () => {
    const party = withNotes(['Ada sees a light.', 'Bo sleeps.']);
    const desk = await Desk.of(party);
    expect(await found(desk, { member: party.id('Ada'), kind: 'party' })).toEqual(['Ada joins the party.']);
    expect(await found(desk, { member: party.id('Ada'), kind: 'note' })).toEqual(['Ada sees a light.']);
  });

  it('files a note under a member only if it names them', async () => {
    const party = withNotes(['Bo’s turn.', 'A boat, about a mile off.']);
    expect(await found(await Desk.of(party), { member: party.id('Bo'), kind: 'note' })).toEqual([
      'Bo’s turn.',
    ]);
  });

  it('keeps a roll’s faces, modifiers, DC and rule as they were', async () => {
    const party = new Party({ diceMode: 'app' }).add('Ada', { scores: { con: 14 }, gear: {} }).intoTheWild();
    const desk = await Desk.of(party.do({ type: 'halt', minutes: 60 }));
    await desk.do({ type: 'setHouseRule', path: 'dcs.exposure', value: 30 });
    const [
      {
        rule,
        rolls: [roll],
      },
    ] = valueOf(await desk.engine.journal({ ...ALL, kind: 'cold' })).entries;
    expect(rule).toBe('cold.exposure');
    expect(roll).toMatchObject({ dc: 10, parts: [{ label: 'CON', value: 2 }], total: roll.faces[0] + 2 });
  });
});
