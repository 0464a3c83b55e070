import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../../src/engine/run';
import { hazardCommands } from '../../src/rules/play/hazards/commands';
import { isDying } from '../../src/rules/party/hit-points';
import { travelView } from '../../src/views/travel';
import { Party } from '../party';
import { shellOf, viewOf } from '../rules/scenes';
import { commandOf, games, play, runs, startOf } from './random-play';
import { orRefusal, Refusal } from '../../src/rules/basics/refusal';

const HAIL = { type: 'startHail', size: 'small', rounds: 3 };

/** Every move of a game, each tried on the same campaign; the refused are left out. */
function triedOn(c, { moves }) {
  return moves
    .map((move) => commandOf(c, move))
    .filter(({ type }) => type !== 'afterFight' && !(type in hazardCommands))
    .map((command) => ({ type: command.type, run: orRefusal(() => play(c, command)) }))
    .filter(({ run }) => !(run instanceof Refusal));
}

describe('time.clock', () => {
  it('stands still for a scene, whatever else is tried', () => {
    const property = fc.property(games, (game) => {
      const { c } = startOf(game).do(HAIL);
      expect(triedOn(c, game).filter(({ run }) => run.campaign.now !== c.now)).toEqual([]);
    });
    fc.assert(property, runs(30));
  });

  it('never runs while someone is dying', () => {
    const property = fc.property(games, (game) => {
      const { c } = startOf(game).set('Ada', { hp: 0 });
      const ran = triedOn(c, game).filter(
        ({ type, run }) => type !== 'setClock' && run.campaign.now !== c.now,
      );
      expect([c.members.some(isDying), ran.map(({ type }) => type)]).toEqual([true, []]);
    });
    fc.assert(property, runs(30));
  });

  it('refuses nothing for which it has asked the table for dice', () => {
    const property = fc.property(games, (game) => {
      let { c } = startOf(game);
      for (const move of game.moves) {
        const command = commandOf(c, move);
        const run = orRefusal(() => play(c, command));
        if (run instanceof Refusal)
          expect(() => runCommand({ ...c, diceMode: 'table' }, command), command.type).toThrow(Refusal);
        else c = run.campaign;
      }
    });
    fc.assert(property, runs(40));
  });
});

describe('the main action of a dashboard', () => {
  const pair = () => new Party().add('Ada').add('Bram');
  const swimming = (party) => party.do({ type: 'fallIntoWater', members: [party.id('Bram')] });
  const down = (party) => party.set('Ada', { hp: 0 });

  it.each([
    ['nothing is amiss', pair, null, undefined],
    ['someone is dying', () => down(pair()), 'emergency', 'Roll death saves'],
    ['someone is in the water', () => swimming(pair()), 'emergency', 'Out of the water'],
    ['both', () => down(swimming(pair())), 'emergency', 'Roll death saves'],
    [
      'the swimmer is left to the dice',
      () => swimming(pair()).do({ type: 'leaveToTheDice' }),
      null,
      undefined,
    ],
    ['hail falls on the dying', () => down(pair()).do(HAIL), 'scene', 'Roll death saves'],
  ])('when %s', async (_, scene, takeover, first) => {
    const shell = await shellOf(scene());
    expect([shell.takeover, shell.emergency?.actions[0].label]).toEqual([takeover, first]);
  });

  it('on Travel is a course, then the march, then the camp', async () => {
    const party = pair();
    const main = async () => (await viewOf(party, 'travel')).main;
    expect(await main()).toBe('set-out');
    party.headFor(99, 'road');
    expect(await main()).toBe('day');
    party.do({ type: 'runTheDay' });
    expect(await main()).toBe('stop');
  });

  it('on Travel is the night’s rest, after a late arrival', async () => {
    const arrived = async (miles) =>
      viewOf(pair().headFor(miles, 'road').do({ type: 'runTheDay' }), 'travel');
    expect([await arrived(3), await arrived(10)]).toMatchObject([
      { route: null, main: 'set-out' },
      { route: null, main: 'stop' },
    ]);
    expect((await viewOf(pair().do({ type: 'halt', minutes: 12 * 60 }), 'travel')).main).toBe('stop');
  });

  it('on Travel is the march for those who go, and a stop for those who wait', () => {
    const party = pair().headFor(99, 'road').do({ type: 'travel', minutes: 60 });
    const { c } = party.do({
      type: 'splitParty',
      name: 'Scouts',
      members: [party.id('Bram')],
      order: 'lead',
    });
    expect(c.groups.map((g) => travelView(c, g).main)).toEqual(['stop', 'day']);
  });

  it('on Travel is the hour, when that ends the journey', async () => {
    expect((await viewOf(pair().headFor(1, 'road'), 'travel')).main).toBe('hour');
  });
});

describe('the journal', () => {
  it.each([
    { type: 'setWater', withoutWater: false },
    { type: 'setFormation', formation: 'loose' },
    { type: 'setAurora', aurora: false },
    { type: 'setRations', member: null, ration: 'full' },
  ])('says nothing of %j, which changes nothing', (command) => {
    expect(runCommand(new Party().add('Ada').c, command).entries).toEqual([]);
  });
});
