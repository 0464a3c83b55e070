import * as v from 'valibot';
import type { Campaign } from '../../../state/campaign';
import { command } from '../../../state/command';
import { rollFace } from '../../../basics/dice/generator';
import { Id, Name } from '../../../basics/fields';
import { memberById } from '../../../party/members';
import { giveUpRest } from '../../../rest/long';
import { checkStage, sceneOf } from '../../../hazards/scene';
import { winterCheck } from '../../../hazards/challenge/checks';
import { endRound, settleChallenge } from './ending';
import { addFailure, removeFailure } from '../../../hazards/challenge/failures';
import { checkFailures, eatCompanion, spendSurges } from '../../../hazards/challenge/relief';
import { Challenge, RoundDays, WINTER_SKILLS } from '../../../state/hazards/challenge';
import { refuse } from '../../../basics/refusal';
import type { Table } from '../../../state/table';
import { type Group, partyWord } from '../../../state/group';
import { say } from '../../../basics/sentences';

const Setup = v.object({ daysARound: RoundDays, sheets: v.optional(Challenge.entries.sheets, {}) });

const RULINGS = { success: 'Grant a success', failure: 'Add a failure', relief: 'Remove a failure' };

/** Plays one step of the challenge, and then sees whether that has ended it or its round. */
function step<Input>(
  play: (c: Campaign, g: Group, table: Table, challenge: Challenge, input: Input) => void,
): (c: Campaign, g: Group, table: Table, input: Input) => void {
  return (c, g, table, input) => {
    const challenge = sceneOf(g, 'challenge');
    play(c, g, table, challenge, input);
    settleChallenge(c, g, table, challenge);
  };
}

export const challengeCommands = {
  startChallenge: command({
    input: v.object({ ...Setup.entries, terms: v.optional(Challenge.entries.terms) }),
    label: () => 'Start the winter challenge',
    run(c, g, table, { daysARound, sheets, terms = c.house.hazards.challenge.terms }) {
      checkStage(c, g);
      giveUpRest(c, g, table, null);
      // So that a second winter does not open with the same lines as the first.
      const firstLine = rollFace(c, 60);
      g.hazards.scene = {
        kind: 'challenge',
        terms,
        daysARound,
        sheets,
        round: 1,
        days: 0,
        acted: [],
        successes: [],
        failures: 0,
        stalked: 0,
        endured: [],
        eaten: [],
        failedSaves: {},
        monster: null,
        narration: null,
        told: Object.fromEntries(WINTER_SKILLS.map((skill) => [skill, firstLine])) as Challenge['told'],
      };
      table.tell?.({
        kind: 'hazard',
        rule: 'challenge.checks',
        to: 'all',
        weight: 'turning',
        text: `The ${partyWord(c, g)} is stranded, and winter closes in.`,
      });
    },
  }),

  changeChallenge: command({
    input: Setup,
    label: () => 'Change the challenge',
    run: step((_, _g, __, challenge, { daysARound, sheets }) => {
      Object.assign(challenge, { daysARound, sheets: { ...challenge.sheets, ...sheets } });
    }),
  }),

  winterCheck: command({
    input: v.object({ member: Id, skill: v.picklist(WINTER_SKILLS) }),
    label: (c, _, { member }) => `${memberById(c, member).name}’s check`,
    run: step((c, _, table, challenge, { member, skill }) =>
      winterCheck(c, table, challenge, memberById(c, member), skill),
    ),
  }),

  endWinterRound: command({ input: v.object({}), label: () => 'End the round', run: step(endRound) }),

  spendSurges: command({ input: v.object({}), label: () => 'Remove a failure', run: step(spendSurges) }),

  eatCompanion: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `Eat ${memberById(c, member).name}`,
    run: step((c, _, table, challenge, { member }) =>
      eatCompanion(c, table, challenge, memberById(c, member)),
    ),
  }),

  meetMonster: command({
    input: v.object({ name: Name }),
    label: () => 'A wandering monster',
    run: step((_, _g, table, challenge, { name }) => {
      challenge.monster = name;
      table.tell?.({
        kind: 'hazard',
        rule: 'challenge.failures',
        to: 'all',
        weight: 'notable',
        text: say`Out of the snow: ${{ name }}.`,
      });
    }),
  }),

  settleMonster: command({
    input: v.object({ eaten: v.boolean() }),
    label: (_, _g, { eaten }) => (eaten ? 'Eat the monster' : 'The monster is gone'),
    run: step((c, g, table, challenge, { eaten }) => {
      const monster = challenge.monster ?? refuse('There is no monster.');
      challenge.monster = null;
      const text = eaten
        ? `The ${partyWord(c, g)} defeats and eats ${monster}`
        : `The ${partyWord(c, g)} is rid of ${monster}`;
      if (eaten && challenge.failures) removeFailure(c, g, table, challenge, text);
      else table.tell?.({ kind: 'hazard', rule: 'challenge.relief', to: 'all', text: `${text}.` });
    }),
  }),

  ruleOnChallenge: command({
    input: v.object({ ruling: v.picklist(['success', 'failure', 'relief']) }),
    label: (_, _g, { ruling }) => RULINGS[ruling],
    run: step((c, g, table, challenge, { ruling }) => {
      challenge.narration = null;
      if (ruling === 'relief') {
        checkFailures(challenge);
        return removeFailure(c, g, table, challenge, 'The DM relents');
      }
      table.tell?.({
        kind: 'ruling',
        rule: 'challenge.checks',
        to: 'dm',
        text: `The DM counts a ${ruling}.`,
      });
      if (ruling === 'failure') addFailure(c, g, table, challenge);
      else challenge.successes.push({ skill: null, name: 'The DM' });
    }),
  }),
};
