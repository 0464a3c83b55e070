import { describe, expect, it } from 'vitest';
import { clockText } from '../../../src/rules/basics/calendar';
import { meetingView } from '../../../src/views/meeting';
import { campView } from '../../../src/views/camp';
import { restView } from '../../../src/views/rest';
import { travelView } from '../../../src/views/travel';
import { Desk } from '../../desk';
import { oddsOf, sledWeek } from '../../forecast/trips';
import { addIn, fightWith, HOUR, switchedOn, wanderers, withRows } from './wilds';

const [CALL, PLAY, SKIP] = ['callEncounter', 'playEncounter', 'dismissEncounter'].map((type) => ({ type }));
const WOLVES = fightWith('2 winter wolves');
const at = (party, time) => party.do({ type: 'setClock', date: { calendar: 'days', day: 1 }, time });
const moonless = (party) =>
  party.do({ type: 'setClock', date: { calendar: 'days', day: 15 }, time: 8 * HOUR, meals: 'eaten' });
const card = (party) => meetingView(party.c, party.g);
const played = (scene, party = wanderers(), rolls = []) =>
  withRows(party, [{ scene }])
    .do(CALL, () => 20)
    .do(PLAY, rolls);

function woken() {
  const party = at(withRows(wanderers(), [WOLVES]), 22 * HOUR).weather('blizzard', 12);
  party.do({ type: 'setRota', rota: [party.id('Ada'), party.id('Oskar'), null, null] });
  return addIn(party, 190).do({ type: 'longRest' }, () => null);
}

describe('encounter.meeting', () => {
  it.each([
    ['Six refugees with a handcart.', 'Six refugees with a handcart'],
    ['A cart burns. Nobody is near it.', 'something'],
  ])('heads a plain row of %j with %j', (words, title) => {
    const party = withRows(wanderers(), [{ words }]).do(CALL, () => 20);
    expect(card(party).headline).toContain(`: ${title}, `);
  });

  it.each([
    ['Run the day', (party) => party.headFor(30, 'tundra'), { type: 'runTheDay' }, 'on the move'],
    ['travelling', (party) => party.headFor(30, 'tundra'), { type: 'travel', minutes: 240 }, 'on the move'],
    ['a halt', (party) => party, { type: 'halt', minutes: 240 }, 'at a halt'],
    ['the evening', (party) => party, { type: 'passEvening' }, 'in camp'],
    ['a stay', (party) => party, { type: 'stay', days: 2 }, 'in camp'],
  ])('stops %s at the minute', (_, ready, step, doing) => {
    const party = addIn(ready(moonless(withRows(wanderers(), [WOLVES]))), 97).do(step);
    expect(card(party).headline).toBe(`09:37, ${doing}, dark, calm: 2 winter wolves, 60 ft away`);
    expect(() => party.do(step)).toThrow('An encounter is waiting.');
  });

  it('stops a long rest, with only the watch awake, at 5 less in a blizzard without goggles', () => {
    const party = woken();
    expect(card(party).awake.map(({ text }) => text)).toEqual(['Oskar 10']);
    party.c.items = party.c.items.filter(({ countsAs }) => !countsAs.includes('goggles'));
    const { headline, awake } = card(party);
    expect(headline).toBe('01:10, Oskar’s watch, dark, blizzard: 2 winter wolves, 30 ft away');
    expect(awake.map(({ text }) => text)).toEqual(['Oskar 5']);
  });

  it('interrupts a rest that it is played in, and not one that it is skipped in', () => {
    const [fought, skipped] = [woken().do(PLAY), woken().do(SKIP)];
    expect(fought.told).toContain('The rest is interrupted after 3 hours 10 minutes.');
    expect(skipped.told).not.toContain('interrupted');
    fought.do({ type: 'afterFight', minutes: 20, members: [] }, () => null);
    expect(card(fought)).toBeNull();
    const ends = [fought, skipped].map((party) => party.do({ type: 'longRest' }, () => null).c.now);
    expect(ends.map(clockText)).toEqual(['06:20', '06:00']);
  });

  it('gives passive Perception as 10 and the bonus, less 5 with exhaustion', () => {
    const party = wanderers().do(CALL);
    expect(card(party).awake.map(({ text }) => text)).toEqual(['Ada 15', 'Oskar 10']);
    expect(card(party.set('Ada', { exhaustion: ['cold'] })).awake[0].text).toBe('Ada 10');
  });

  it.each([
    ['tundra', 6, 36],
    ['mountain', 4, 40],
  ])('rolls the distance on %s as %i to %i tens of feet', (terrain, min, max) => {
    const party = withRows(wanderers({ terrain, diceMode: 'table' }), [{}, WOLVES], terrain);
    at(party, 11 * HOUR).do(CALL, [23, 2]);
    expect(party.asked[0]).toMatchObject({ title: 'Distance', min, max });
    expect(card(party).headline).toBe('11:00, at a halt, dim, calm: 2 winter wolves, 230 ft away');
  });

  it('waits for the end of a short rest or a fight', () => {
    for (const step of [{ type: 'shortRest' }, { type: 'afterFight', minutes: HOUR, members: [] }])
      expect(card(addIn(wanderers(), 10).do(step)).headline).toMatch(/^09:00, at a halt/);
  });

  it('brings back the same one an hour after it is put off', () => {
    const party = wanderers().do(CALL);
    const { words } = card(party);
    expect(card(party.do({ type: 'putOffEncounter' }))).toBeNull();
    party.do({ type: 'halt', minutes: 300 });
    expect([clockText(party.c.now), card(party).words]).toEqual(['09:00', words]);
  });

  it('uses up a once-only row by playing it, and not by skipping it', () => {
    const party = withRows(wanderers(), [{ once: true, words: 'The hermit.' }]);
    expect(card(party.do(CALL).do(SKIP).do(CALL)).words).toBe('The hermit.');
    expect(card(party.do(PLAY).do(SKIP).do(CALL)).words).toContain('No row of “Only these” fits');
  });

  it('leads to the scene that the row names', () => {
    const hail = played({ kind: 'hail', size: 'large', rounds: 3 });
    expect([hail.g.hazards.scene, card(hail)]).toMatchObject([
      { kind: 'hail', size: 'large', rounds: 3 },
      null,
    ]);
    const slope = played({ kind: 'avalanche', upslopeFeet: 400 });
    expect(slope.g.hazards.scene).toMatchObject({ kind: 'slide', upslopeFeet: 400 });
    const find = played({ kind: 'find', name: 'Tusk', worthCp: 500, pounds: 4 });
    expect(find.poundsOf('Tusk')).toBe(4);
    expect(played({ kind: 'find', name: 'Firewood', worthCp: 1, pounds: 9 }).poundsOf('Firewood')).toBe(1);
    const ice = played({ kind: 'thin-ice', dc: 12 }, wanderers({ diceMode: 'table' }), [12, 11]);
    expect(ice.c.members.map(({ soaking }) => !!soaking?.inWater)).toEqual([false, true]);
  });

  it('is not played in the middle of a hazard', () => {
    const party = wanderers().do(CALL).do({ type: 'startHail', size: 'small', rounds: 2 });
    expect(() => party.do(PLAY)).toThrow('Finish the hailstorm first');
  });

  it('falls back on talk where the campaign has no Survival Dice, or nobody rides an axebeak', () => {
    for (const kind of ['survival-dice', 'axebeak']) expect(card(played({ kind })).sequel.kind).toBe('talk');
    const light = wanderers({ house: { food: 'survival-die' } });
    expect(card(played({ kind: 'survival-dice' }, light)).sequel.kind).toBe('survival-dice');
  });

  it('is neither shown by a preview nor cuts one short', () => {
    const [quiet, beset] = [wanderers(), switchedOn(addIn(wanderers(), 20), 'twice')].map((party) => {
      const { c, g } = party.headFor(9, 'tundra');
      const travel = travelView(c, g);
      return [{ ...travel, ribbon: travel.ribbon.doings }, campView(c, g), restView(c, g)];
    });
    expect(beset).toEqual(quiet);
  });

  it('is the same card after Undo and after a reload', async () => {
    const desk = await Desk.of(addIn(wanderers(), 20));
    await desk.do({ type: 'halt', minutes: HOUR });
    const { meeting } = desk.shell;
    expect(meeting.headline).toMatch(/^08:20/);
    await desk.do(SKIP);
    await desk.undo();
    expect(desk.shell.meeting).toEqual(meeting);
    await desk.undo();
    await desk.do({ type: 'halt', minutes: 2 * HOUR });
    expect((await desk.reopened()).shell.meeting).toEqual(meeting);
  });

  it('is counted by the forecast at about one a day, which adds the minutes allowed', () => {
    const plan = { trips: 200, weatherAsRolled: true };
    const mean = (spread) => spread.entries().reduce((all, [value, n]) => all + value * n, 0) / plan.trips;
    const party = switchedOn(sledWeek());
    const odds = oddsOf(party, plan);
    const days = (mean(odds.arrivals) - party.c.now) / (24 * HOUR);
    expect(mean(odds.encounters) / days).toBeCloseTo(1, 0.8);

    const hourOut = () => wanderers().headFor(0.25, 'tundra');
    const arrival = (walkers) => clockText(oddsOf(walkers, { ...plan, trips: 1 }).arrivals.at(0.5));
    expect(arrival(hourOut())).toBe('09:00');
    expect(arrival(addIn(hourOut(), 10))).toBe('09:30');
    expect(arrival(addIn(hourOut(), 10).house({ encounters: { minutes: 45 } }))).toBe('09:45');
  });
});

describe('encounter.tables, after one is turned down', () => {
  const rowOf = ({ g }) => g.encounters.meeting.found.once[0].row;

  it.each([
    ['skipped', (party) => party.do(SKIP).do(CALL)],
    ['rolled again', (party) => party.do({ type: 'rerollEncounter' })],
  ])('brings none of the last eight that were %s', (_, turnDown) => {
    const party = wanderers().do(CALL);
    const rows = [rowOf(party)];
    while (rows.length < 30) rows.push(rowOf(turnDown(party)));
    expect(rows.filter((row, i) => rows.slice(Math.max(0, i - 8), i).includes(row))).toEqual([]);
  });

  it('keeps a once-only row that was skipped', () => {
    const party = withRows(wanderers(), [{ words: 'A lantern.', once: true }]);
    expect(party.do(CALL).do(SKIP).do(CALL).g.encounters.meeting.found.words).toBe('A lantern.');
  });
});
