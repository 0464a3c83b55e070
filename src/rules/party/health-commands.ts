import * as v from 'valibot';
import { command, refuse } from '../command';
import { Id } from '../fields';
import { checkCondition, Condition, setCondition } from './condition';
import { rollDeathSaves } from './death-saves';
import { afterFight } from './fight';
import { isDying, stabilise } from './hit-points';
import { memberById } from './members';
import { rollWaking } from './waking';

export const healthCommands = {
  setCondition: command({
    input: Condition,
    label: (c, { member }) => `Change ${memberById(c, member).name}’s condition`,
    run(c, table, input) {
      checkCondition(c, input);
      setCondition(c, table, input, 'by the DM’s word');
    },
  }),

  rollDeathSaves: command({
    input: v.object({}),
    label: () => 'Death saves',
    run(c, table) {
      const dying = c.members.filter(isDying);
      if (!dying.length) refuse('Nobody is dying.');
      rollDeathSaves(c, table, dying);
    },
  }),

  stabilise: command({
    input: v.object({ member: Id }),
    label: (c, { member }) => `Stabilise ${memberById(c, member).name}`,
    run(c, table, input) {
      const member = memberById(c, input.member);
      if (!isDying(member)) refuse(`${member.name} is not dying.`);
      stabilise(member);
      table.tell?.({
        kind: 'health',
        rule: 'health.hit-points',
        who: [member],
        text: `${member.name} is stabilised.`,
      });
      rollWaking(c, table);
    },
  }),

  afterFight,
};
