import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { publicScene } from '../../../src/views/players/scene';
import { runCommand } from '../../../src/engine/run';
import { isDying } from '../../../src/rules/party/hit-points';
import { brokenLink } from '../../../src/rules/play/integrity';
import { afterSlide, hideIn, sceneView, travellers } from './scenes';
import { Refusal } from '../../../src/rules/basics/refusal';

const STARTS = [
  { type: 'loadSlope', from: 'party', upslopeFeet: 100 },
  { type: 'startHail', size: 'large', rounds: 8 },
  { type: 'startChallenge', daysARound: 3 },
  { type: 'startChallenge', daysARound: 3, terms: '4e' },
];

/** What moves each kind of scene towards its end. */
function onward(party) {
  const view = sceneView(party);
  if (party.c.members.some(isDying)) return { type: 'leaveToTheDice' };
  if (view.kind === 'slide') return { type: view.round ? 'takeSlideTurn' : 'setOffSlide' };
  if (view.kind === 'rescue') return { type: 'digOut', until: 'news' };
  if (view.kind === 'hail') return { type: 'runHail', rounds: 1 };
  const able = view.rows.find((row) => row.checks[1].odds);
  return able ? { type: 'winterCheck', member: able.member.id, skill: 'nature' } : { type: 'callOffScene' };
}

const MEDDLING = [
  (member) => ({ type: 'removeMember', member }),
  (member) => ({ type: 'setAway', member, away: true }),
  (member) => ({ type: 'setAway', member, away: false }),
  (member) => ({ type: 'setCondition', member, dead: true }),
  (member) => ({ type: 'setCondition', member, dead: false, hp: 5 }),
  (member) => ({ type: 'setCondition', member, hp: 0 }),
  (member) => ({ type: 'setCondition', member, exhaustion: ['cold', 'cold', 'cold', 'cold'] }),
  (member) => ({ type: 'escapeByMagic', member }),
  () => ({ type: 'addMember', sheet: { name: 'Newcomer' } }),
  () => ({ type: 'splitRescuers' }),
];

describe('a scene', () => {
  it.each(STARTS)('keeps the clock and the stage to itself: %o', (start) => {
    const party = travellers(['Ada'], { diceMode: 'app' }).do(start);
    expect(() => party.do({ type: 'halt', minutes: 10 })).toThrow('The clock waits');
    expect(() => party.do(STARTS[1])).toThrow('call it off first');
    expect(party.do({ type: 'callOffScene' }).do({ type: 'halt', minutes: 10 }).g.hazards.scene).toBeNull();
  });

  it('reaches its end in every dice mode, whatever is done to the members on the way', () => {
    const meddle = fc.option(fc.tuple(fc.constantFrom(...MEDDLING), fc.nat(3)), { freq: 2 });
    const play = (seed, diceMode, start, meddling) => {
      const party = travellers(['Ada', 'Bo', 'Cy', 'Di'], { seed, diceMode });
      const ids = party.c.members.map((member) => member.id);
      party.do(start, () => null);
      for (let step = 0; step < 200 && party.g.hazards.scene; step++) {
        party.c = JSON.parse(JSON.stringify(party.c));
        party.do(onward(party), () => null);
        if (!party.g.hazards.scene) break;
        try {
          if (meddling[step]) party.do(meddling[step][0](ids[meddling[step][1]]), () => null);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expect(JSON.stringify(sceneView(party))).not.toMatch(/NaN|Infinity|undefined/);
      }
      expect(party.g.hazards.scene).toBeNull();
    };
    const modes = fc.constantFrom('app', 'players', 'table');
    const meddling = fc.array(meddle, { maxLength: 30, size: 'max' });
    fc.assert(fc.property(fc.nat(), modes, fc.constantFrom(...STARTS), meddling, play), {
      seed: 5,
      numRuns: 60,
    });
  }, 60_000);

  it.each(STARTS)('can be shown to the players at every roll in it: %o', (start) => {
    const party = travellers(['Ada', 'Bo', 'Cy']).do(start, () => null);
    let rolls = 0;
    for (let step = 0; step < 200 && party.g.hazards.scene; step++) {
      const [command, answers] = [onward(party), {}];
      for (let run; (run = runCommand(party.c, command, answers)).asks.length; rolls++) {
        expect(JSON.stringify(publicScene(run.campaign, run.campaign.groups[0]))).not.toMatch(
          /NaN|Infinity|undefined/,
        );
        for (const { key } of run.asks) answers[key] = { kind: 'app' };
      }
      party.do(command, () => null);
    }
    expect(rolls).toBeGreaterThan(0);
  });

  it('does not start while someone is in the water', () => {
    const party = travellers(['Ada']);
    party.do({ type: 'fallIntoWater', members: [party.id('Ada')] });
    expect(() => party.do(STARTS[2])).toThrow('Get Ada out of the water first');
  });

  it('is refused in a backup that buries someone outside the debris', () => {
    const party = hideIn(afterSlide(travellers(['Ada']), { under: ['Ada'] }), { Ada: 6 });
    expect(brokenLink(party.c)).toBe('someone is buried where nobody can search');
  });
});
