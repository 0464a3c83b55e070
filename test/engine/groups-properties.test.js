import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orRefusal, Refusal } from '../../src/rules/basics/refusal';
import { checkSound } from '../../src/rules/play/integrity';
import { isSplit } from '../../src/rules/state/group';
import { Desk } from '../desk';
import { unaccounted } from './ledger';
import { looseEnds } from './loose-ends';
import { TERRAINS } from './move-parts';
import { commandOf, games, play, RECIPES, repliesTo, runs, startOf } from './random-play';

/** A random start in three groups: the party, Bram on the same course with any first sled, and Cora on another. */
function splitStart(game, diceMode) {
  const party = startOf(game, diceMode);
  const [turn, miles] = game.numbers;
  const vehicles = party.c.vehicles.slice(0, 1).map(({ id }) => id);
  party.do({ type: 'splitParty', name: 'Sledders', members: [party.id('Bram')], vehicles });
  party.do({ type: 'splitParty', name: 'Strays', members: [party.id('Cora')] });
  const legs = [{ miles: 1 + (miles % 12), terrain: TERRAINS[turn % TERRAINS.length] }];
  return party.doFor('Cora', { type: 'typeLegs', destination: 'Elsewhere', legs });
}

/** Each move is made for one of the groups, which changes every few moves. */
function groupFor({ groups }, { numbers }, index) {
  const played = groups.filter(({ search }) => !search);
  return played[numbers[Math.floor(index / 3) % numbers.length] % played.length];
}

function* stepsOf(game) {
  let { c } = splitStart(game);
  for (const [index, move] of game.moves.entries()) {
    const g = groupFor(c, game, index);
    const [before, command] = [c, commandOf(c, move, g)];
    const run = orRefusal(() => play(c, command, g.id));
    if (run instanceof Refusal) continue;
    c = run.campaign;
    yield { before, g, command, ...run };
  }
}

const steps = fc.sample(games, runs(25)).flatMap((game) => [...stepsOf(game)]);
const rollsOf = (entries) => entries.flatMap((entry) => entry.rolls);

describe('time.clock: with several groups', () => {
  it('gives the same for one long step as for many short ones', () => {
    const states = steps.map(({ campaign }) => campaign).filter(isSplit);
    const cuts = fc.array(fc.integer({ min: 20, max: 200 }), { minLength: 1, maxLength: 5 });
    const types = fc.constantFrom('halt', 'travel');
    const property = fc.property(
      fc.noBias(fc.nat(states.length - 1)),
      types,
      cuts,
      (index, type, lengths) => {
        let c = states[index];
        const long = orRefusal(() => play(c, { type, minutes: 1500 }));
        fc.pre(!(long instanceof Refusal));
        const rolls = [];
        for (let i = 0; c.now < long.campaign.now; i++) {
          const minutes = Math.min(lengths[i % lengths.length], long.campaign.now - c.now);
          const short = play(c, { type, minutes });
          c = short.campaign;
          rolls.push(...rollsOf(short.entries));
        }
        fc.pre(rolls.length > 0 || c.now > states[index].now);
        expect(c).toEqual(long.campaign);
        expect(rolls).toEqual(rollsOf(long.entries));
      },
    );
    fc.assert(property, runs(60));
  });
});

describe('party.groups: any play with several groups', () => {
  it('leaves a campaign that would open, with no id dangling, and conserves goods and coins', () => {
    for (const step of steps) {
      const after = JSON.stringify(step.command).slice(0, 300);
      checkSound(step.before, step.campaign);
      expect([...looseEnds(step), ...unaccounted(step, RECIPES[step.command.type])], after).toEqual([]);
      expect(
        step.campaign.groups.filter(({ rest }) => rest?.kind === 'short'),
        after,
      ).toEqual([]);
    }
    expect(steps.filter(({ campaign }) => campaign.groups.some(({ stint }) => stint)).length).toBeGreaterThan(
      100,
    );
  });

  it('never calls another group the party', () => {
    const unnamed = ({ text, marks = [] }) =>
      marks.reduceRight((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), text);
    const theirs = steps
      .flatMap(({ entries }) => entries)
      .filter(({ group }) => group && group.id !== 'party');
    expect(theirs.length).toBeGreaterThan(100);
    // What is nobody’s own is the whole party’s, and the tables’ rows are the DM’s words.
    const told = theirs.filter(({ kind }) => kind !== 'encounter').map(unnamed);
    expect(told.filter((text) => /(?<!belongs to )the party/i.test(text))).toEqual([]);
  });

  it('goes the same way with table dice when reloaded at every question, and is backed up and undone whole', async () => {
    let questions = 0;
    const property = fc.asyncProperty(games, async (game) => {
      const steady = await Desk.of(splitStart(game, 'table'));
      let reloaded = await Desk.of(splitStart(game, 'table'));
      const first = await reloaded.stored();
      async function both(action) {
        expect(await reloaded.attempt(action)).toEqual(await steady.attempt(action));
      }
      for (const [index, move] of game.moves.slice(0, 12).entries()) {
        const { campaign } = await steady.stored();
        const g = groupFor(campaign, game, index);
        await both({ showGroup: g.id, to: 'dm' });
        await both({ do: index % 4 ? commandOf(campaign, move, g) : { type: 'halt', minutes: 200 } });
        for (let luck = move[1][0]; steady.asks.length; luck += 11, questions++) {
          reloaded = await reloaded.reopened();
          expect(reloaded.shell.question).toEqual(steady.shell.question);
          await both({ answer: repliesTo(steady.asks, luck) });
        }
      }
      const last = await steady.stored();
      expect(await reloaded.stored()).toEqual(last);
      expect(await (await Desk.of({ c: last.campaign, journal: last.journal })).stored()).toEqual(last);
      while (reloaded.shell.undo) await reloaded.undo();
      expect(await reloaded.stored()).toEqual(first);
    });
    await fc.assert(property, runs(4));
    expect(questions).toBeGreaterThan(10);
  });
});
