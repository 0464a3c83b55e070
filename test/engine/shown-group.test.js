import { describe, expect, it } from 'vitest';
import { runCommand } from '../../src/engine/run';
import { positionOf } from '../../src/rules/map/position';
import { answerQuery } from '../../src/views/queries';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';
import { PARTYS_OWN, roadApart, SCOUTS_OWN, splitParty } from './split-party';

const lineOf = (desk, name) => desk.snapshot.groups.lines.find((line) => line.name === name);
const show = (desk, name) => desk.act({ showGroup: lineOf(desk, name).id, to: 'dm' });
const shownName = ({ snapshot: { groups, shell } }) => groups.lines.find(({ id }) => id === shell.group).name;
const ROPE_UP = { type: 'setFormation', formation: 'roped' };
const formations = async (desk) => (await desk.stored()).campaign.groups.map(({ formation }) => formation);

describe('party.groups: the shown group', () => {
  it('shows nothing of groups while the party is whole', async () => {
    expect((await Desk.of(new Party().add('Ada'))).snapshot.groups).toBeNull();
  });

  it.each(['travel', 'camp', 'rest', 'animals', 'town', 'plan'])(
    'is not called the party on %s',
    async (screen) => {
      const desk = await Desk.of(roadApart(6).show('Scouts').headFor(9, 'road'));
      await show(desk, 'Scouts');
      expect(JSON.stringify(await desk.view(screen)).match(/.{0,40}the party.{0,40}/gi)).toBeNull();
    },
  );

  it.each([
    [true, 'Scouts'],
    [false, 'The party'],
  ])('after a split with follow %s, is %s', async (follow, shown) => {
    const party = new Party().add('Ada').add('Xan');
    const desk = await Desk.of(party);
    await desk.act({ do: { type: 'splitParty', name: 'Scouts', members: [party.id('Xan')] }, follow });
    expect(shownName(desk)).toBe(shown);
    await desk.undo();
    expect(desk.snapshot.groups).toBeNull();
  });

  it('is offered a join when it meets another, and not when it has just split', async () => {
    const party = roadApart(3);
    party.do({ type: 'setDestination', place: party.group('Scouts').at });
    const desk = await Desk.of(party);
    await desk.do({ type: 'runTheDay' });
    expect(desk.shell.notice).toMatch(/^The party arrives at East\./);
    expect(desk.snapshot.groups.stoppedFor).toMatchObject([{ name: 'Scouts', canJoin: true }]);
    await desk.do({ type: 'joinGroup', other: lineOf(desk, 'Scouts').id });
    await desk.do({ type: 'splitParty', name: 'Scouts', members: [party.id('Xan')] });
    expect(desk.snapshot.groups.stoppedFor).toEqual([]);
  });

  it('is asked about a join from afar with no news of what the other was doing', async () => {
    const party = roadApart(6).do({ type: 'halt', minutes: 90 });
    expect(party.group('Scouts').stint).not.toBeNull();
    const { asks, entries } = runCommand(party.c, { type: 'joinGroup', other: party.group('Scouts').id });
    expect([asks.map(({ title }) => title), entries]).toEqual([['Join from afar'], []]);
  });

  it('is no undo step, needs no backup, and outlives a reload', async () => {
    const desk = await Desk.of(splitParty());
    await show(desk, 'Scouts');
    expect(desk.shell).toMatchObject({ undo: null, unbackedSince: null });
    expect(shownName(await desk.reopened())).toBe('Scouts');
  });

  it('takes a command, unless the screen that was tapped showed another', async () => {
    const desk = await Desk.of(splitParty());
    const { group } = desk.shell;
    await show(desk, 'Scouts');
    await desk.act({ do: ROPE_UP, group });
    expect(await formations(desk)).toEqual(['roped', 'loose']);
    await desk.undo();
    await desk.do(ROPE_UP);
    expect(await formations(desk)).toEqual(['loose', 'roped']);
  });

  it('refuses a command for a group that has ended, and showing one', async () => {
    const desk = await Desk.of(splitParty());
    const { id } = lineOf(desk, 'Scouts');
    await desk.do({ type: 'joinGroup', other: id });
    for (const action of [
      { do: ROPE_UP, group: id },
      { showGroup: id, to: 'dm' },
    ])
      expect((await desk.attempt(action)).message).toBe('That group is no longer in the campaign.');
  });

  it('keeps a waiting command for its own group through a switch, a reload and a changed roll', async () => {
    const party = roadApart(6).show('Scouts').headFor(9, 'road').weather('blizzard', 6).do(ROPE_UP);
    const first = await Desk.of(party);
    await show(first, 'Scouts');
    await first.do({ type: 'travel', minutes: 60 });
    await show(first, 'The party');
    const desk = await first.reopened();
    const covered = async () => (await desk.stored()).campaign.groups[1].journey.covered;
    const [{ name, key }] = desk.asks;
    expect(name).toBe('Xan');
    await desk.type(1);
    expect(await covered()).toBe(0);
    await desk.act({ changeRoll: key, how: 'ask' });
    await desk.type(30);
    expect(await covered()).toBeGreaterThan(0);
    expect(shownName(desk)).toBe('The party');
  });

  it('gives way to the group that its members are in when it is undone', async () => {
    const party = splitParty();
    const desk = await Desk.of(party);
    await show(desk, 'Scouts');
    await desk.do({ type: 'splitParty', name: 'Outrider', members: [party.id('Yeva')] });
    await show(desk, 'Outrider');
    await desk.undo();
    expect(shownName(desk)).toBe('Scouts');
  });
});

describe('party.groups: a line for each', () => {
  it('says where they are, who they are and whether they can join', async () => {
    const desk = await Desk.of(splitParty());
    expect(lineOf(desk, 'Scouts')).toMatchObject({
      who: 'Xan, Yeva',
      status: 'Staying in Bryn Shander',
      order: null,
      canJoin: true,
    });
  });

  it('puts the gravest trouble first', async () => {
    const party = roadApart(6).show('Scouts').headFor(9, 'road').set('Xan', { hp: 0 });
    const { troubles, ...line } = lineOf(await Desk.of(party), 'Scouts');
    expect(troubles[0]).toEqual({ text: 'Xan is dying', tone: 'bad' });
    expect(line).toMatchObject({ status: 'In East, 9 mi to Yonder', order: 'travel', canJoin: false });
  });
});

describe('party.groups: another group that needs the DM', () => {
  it('is named when the clock stops for it', async () => {
    const desk = await Desk.of(roadApart(6).show('Scouts').headFor(1.5, 'road'));
    await desk.do({ type: 'halt', minutes: 120 });
    expect(desk.shell.time).toBe('09:00');
    expect(desk.snapshot.groups).toMatchObject({ stoppedFor: [{ name: 'Scouts' }], heldBy: null });
    await show(desk, 'Scouts');
    expect(desk.snapshot.groups.stoppedFor).toEqual([]);
  });

  it('holds the clock for its dying, whose card is on its own dashboard', async () => {
    const desk = await Desk.of(roadApart(6).show('Scouts').set('Xan', { hp: 0 }));
    expect(desk.snapshot.groups.heldBy).toMatchObject({ name: 'Scouts', inScene: false });
    expect(desk.shell).toMatchObject({ dying: [], emergency: null });
    await show(desk, 'Scouts');
    expect(desk.snapshot.groups.heldBy).toBeNull();
    expect(desk.shell).toMatchObject({ dying: [{ name: 'Xan' }], takeover: 'emergency' });
  });
});

describe('party.groups: the map', () => {
  const ringsOf = async (party) =>
    (await (await Desk.of(party)).view('map')).chart.marks.flatMap(({ kind, label }) =>
      kind === 'group' ? label : [],
    );

  it('has a ring for each group, and one for those that are together', async () => {
    expect(await ringsOf(roadApart(6))).toEqual(['The party', 'Scouts']);
    expect(await ringsOf(splitParty())).toEqual(['The party, Scouts']);
  });
});

describe('party.groups: each group’s own screens', () => {
  const SCREENS = [
    'travel',
    'camp',
    'rest',
    'party',
    'gear',
    'animals',
    'town',
    'hazard',
    'calendar',
    'plan',
  ];
  const QUERIES = [
    'boonForm',
    'fightForm',
    'haltForm',
    'fallForm',
    'seatingForm',
    'challengeForm',
    'expeditionSheet',
    'campaignToForecast',
  ];

  it.each([
    ['The party', PARTYS_OWN, SCOUTS_OWN],
    ['Scouts', SCOUTS_OWN, PARTYS_OWN],
  ])('name only what is with %s', async (name, own, others) => {
    const party = splitParty();
    party.intoTheWild().headFor(9, 'road').show('Scouts').headFor(9, 'road');
    const desk = await Desk.of(party);
    await show(desk, name);
    const shown = { shell: { ...desk.shell, recent: [] } };
    for (const screen of SCREENS) shown[screen] = await desk.view(screen);
    for (const name of QUERIES) shown[name] = valueOf(await desk.engine.query({ name }));
    for (const what of ['members', 'gear'])
      shown[what] = await valueOf(await desk.engine.exportFile({ what })).blob.text();
    const naming = (word) => Object.keys(shown).filter((key) => JSON.stringify(shown[key]).includes(word));
    expect(others.flatMap((word) => naming(word).map((key) => `${word} in ${key}`))).toEqual([]);
    expect(own.filter((word) => !naming(word).length)).toEqual([]);
  });

  it('give the calendar each one’s whereabouts, and the party’s before the split, through backups', async () => {
    const party = new Party().add('Ada').add('Xan');
    const wait = () => party.do({ type: 'halt', minutes: 17 * 60 }, () => null);
    wait().do({ type: 'splitParty', name: 'Scouts', members: [party.id('Xan')] });
    party.show('Scouts').intoTheWild().show('Ada');
    wait().do({ type: 'stay', days: 1 }, () => null);
    const restored = async (c) => (await (await Desk.of({ c })).stored()).campaign;
    const c = await restored(await restored(party.c));
    const whereOn = (day) =>
      c.groups.map((g) => answerQuery(c, { name: 'calendarDay', input: c.firstDay + day }, g).where);
    expect([0, 1].map(whereOn)).toEqual([
      ['Bryn Shander', 'Bryn Shander'],
      ['Bryn Shander', 'The tundra'],
    ]);
  });
});

describe('party.groups: where two could meet', () => {
  const placesFor = (party) =>
    answerQuery(party.c, { name: 'meetingPlaces', input: party.group('Scouts').id });

  it('is halfway for two walkers: 3 miles each at 1.5 mph', () => {
    const [spot, town] = placesFor(roadApart(6));
    expect(spot).toMatchObject({
      place: { x: 503, y: 500 },
      when: 'Today, about 10:00',
      ways: ['The party: 3 mi, today, about 10:00', 'Scouts: 3 mi, today, about 10:00'],
    });
    expect(town.when).toBe('Today, about 12:00');
  });

  it('is nearer to the slower: 2 miles at half speed, and 4 at full', () => {
    const party = roadApart(6);
    party.member('Xan').exhaustion = ['cold', 'cold'];
    expect(placesFor(party)[0].place).toEqual({ x: 504, y: 500 });
  });

  it('sets both courses for one spot', () => {
    const party = roadApart(6);
    party.do({ type: 'meetAt', other: party.group('Scouts').id, place: placesFor(party)[0].place });
    const [one, other] = party.c.groups.map(({ journey }) => journey.legs.at(-1).to);
    expect(one).toBe(other);
    expect(party.c.places.find(({ id }) => id === one).position).toEqual({ x: 503, y: 500 });
  });

  it('has a group that is there already wait, whatever its course', () => {
    const party = roadApart(6).headFor(9, 'road');
    party.do({ type: 'meetAt', other: party.group('Scouts').id, place: party.g.at });
    expect(party.g.order).toBe('stay');
    expect(positionOf(party.c, party.g)).toEqual({ x: 500, y: 500 });
    expect(party.group('Scouts').journey.legs.at(-1).to).toBe(party.g.at);
  });

  it('is nowhere for groups that are together', () => {
    expect(placesFor(splitParty())).toEqual([]);
  });
});
