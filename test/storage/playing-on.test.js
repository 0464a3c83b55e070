import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { READY_MADE_SPELLS } from '../../src/rules/party/spell-kinds';
import { unaccounted } from '../engine/ledger';
import { looseEnds } from '../engine/loose-ends';
import { games, movesTo, RECIPES, runs, stepsFrom } from '../engine/random-play';
import { SCREENS } from '../screen-names';
import { deskOn, frozen, kept, keptEntries, restored } from './frozen';

const opened = (name) => (name.endsWith('database') ? deskOn : restored)(frozen(name));
const asked = (desk) => desk.asks.map(({ name, title }) => `${name}: ${title}`);
const hpOf = ({ campaign }) => campaign.members.map(({ hp }) => hp);

function heldIn(name) {
  const file = frozen(name);
  if (file.journal) return file;
  // Format 1 stored single entries, and format 2 runs of them as text.
  const journal = file.entries.flatMap(([, run]) => (typeof run === 'string' ? JSON.parse(run) : run));
  return { ...file.campaigns[0][1], journal };
}

/** Lets the app roll, and takes each first choice, until nothing is asked. */
async function rollOn(desk) {
  const reply = ({ choices }) => (choices ? { kind: 'choice', value: choices[0].value } : { kind: 'app' });
  while (desk.asks.length)
    await desk.act({ answer: Object.fromEntries(desk.asks.map((ask) => [ask.key, reply(ask)])) });
}

async function play(desk, command) {
  await desk.do(command);
  await rollOn(desk);
}

// Ada and Bram have 40 HP each. The clock and the question are those that the released version showed.
const LEFT = [
  ['format-2.hail.database', '08:00', ['Ada: Hail damage']],
  ['format-2.march.database', '11:00', ['Ada: Survival check']],
  ['format-1.rescue.database', '08:06', ['Bram: Athletics check']],
  ['format-1.challenge.coldtrail', '08:00', ['Bram: Nature check']],
  ['format-1.night.coldtrail', '06:00', ['Ada: Constitution save', 'Bram: Constitution save']],
  ['format-1.town.coldtrail', '08:00', []],
];

describe('a released campaign', () => {
  it.each(LEFT)('opens whole from %s, at %s', async (name, time, asks) => {
    const desk = await opened(name);
    const { campaign, pending, journal } = heldIn(name);
    expect([desk.shell.time, asked(desk)]).toEqual([time, asks]);
    expect(await desk.stored()).toMatchObject({
      campaign: kept(campaign),
      pending,
      journal: keptEntries(journal),
    });
    await rollOn(desk);
    const again = await desk.reopened();
    for (const screen of SCREENS) await again.view(screen);
    expect([again.shell.time, again.asks]).toEqual([desk.shell.time, []]);
  });

  it('keeps the dice that were typed: the hail has hit Ada and missed Bram', async () => {
    const desk = await opened('format-2.hail.database');
    await desk.type(7);
    expect(hpOf(await desk.stored())).toEqual([33, 40]);
  });

  it('says once why an open action is called off, if today’s rules refuse it', async () => {
    const desk = await (await opened('format-1.water.coldtrail')).reopened();
    const { journal, pending } = await desk.stored();
    expect([desk.shell.time, pending]).toEqual(['08:00', null]);
    expect(journal.filter(({ text }) => text.includes('called off'))).toMatchObject([
      { to: 'dm', text: expect.stringContaining('Get Ada out of the water first') },
    ]);
    await desk.do({ type: 'leaveToTheDice' });
    await desk.do({ type: 'halt', minutes: 60 });
    expect([desk.shell.time, asked(desk)]).toEqual(['08:11', ['Ada: Constitution save']]);
  });

  it('is split, hires, casts, changes edition and units, and is undone to before the update', async () => {
    const desk = await opened('format-2.database');
    const before = await desk.stored();
    const member = before.campaign.members.find(({ slots }) => slots[0]?.total).id;
    const commands = [
      { type: 'saveSpell', member, ...READY_MADE_SPELLS.find(({ name }) => name === 'Longstrider') },
      { type: 'castSpell', member, name: 'Longstrider' },
      { type: 'hireGuide', name: 'Sunniva', wageCp: 200, survival: 4, ownKit: true },
      { type: 'chooseEdition', edition: '2024' },
      { type: 'setUnits', dm: 'metric', players: null },
      { type: 'addNote', text: 'Tracks in the snow.', isPinned: true },
      { type: 'splitParty', name: 'Scouts', members: [before.campaign.members[0].id], order: 'stay' },
      { type: 'halt', minutes: 30 },
    ];
    for (const command of commands) await play(desk, command);
    const after = await desk.stored();
    expect(after.campaign.groups.map(({ name }) => name)).toEqual(['The party', 'Scouts']);
    expect(after.campaign.boons.map(({ name }) => name)).toContain('Longstrider');
    expect(await (await restored(await desk.backup())).stored()).toMatchObject({
      ...after,
      campaign: { ...after.campaign, name: expect.any(String) },
    });

    const again = await desk.reopened();
    for (const screen of SCREENS) await again.view(screen);
    expect(JSON.stringify(await again.view('travel'))).toMatch(/\d km/);
    for (let left = commands.length; left; left--) await again.undo();
    expect(await again.stored()).toEqual(before);
    await again.undo();
    expect(again.shell.time).toBe('11:00');
  });

  it.each(['format-1.town.coldtrail', 'format-2.database'])('takes every command from %s', async (name) => {
    const c = { ...(await (await opened(name)).stored()).campaign, diceMode: 'app' };
    const [{ numbers }] = fc.sample(games, runs(1));
    const played = new Set();
    for (const type of Object.keys(RECIPES))
      for (const step of stepsFrom(c, movesTo(type, numbers))) {
        const faults = [...unaccounted(step, RECIPES[step.command.type]), ...looseEnds(step)];
        expect(faults, step.command.type).toEqual([]);
        played.add(step.command.type);
      }
    // One set of random numbers cannot suit them all.
    expect(played.size).toBeGreaterThan(0.75 * Object.keys(RECIPES).length);
  });
});
