import * as v from 'valibot';
import { command } from '../../state/command';
import { Id } from '../../basics/fields';
import { checkCondition, Condition, setCondition } from './condition';
import { rollDeathSaves } from '../../checks/death-saves';
import { afterFight } from './fight';
import { isDying, stabilise, lifeNews } from '../../party/hit-points';
import { memberById } from '../../party/members';
import { rollWaking } from '../../party/waking';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { belongingTo } from '../../party/roster';

export const healthCommands = {
  setCondition: command({
    input: Condition,
    label: (c, _, { member }) => `Change ${memberById(c, member).name}’s condition`,
    run(c, _, table, input) {
      checkCondition(c, input);
      setCondition(c, table, input, 'by the DM’s word');
    },
  }),

  rollDeathSaves: command({
    input: v.object({}),
    label: () => 'Death saves',
    run(c, g, table) {
      const dying = belongingTo(c, g, c.members).filter(isDying);
      if (!dying.length) refuse('Nobody is dying.');
      rollDeathSaves(c, g, table, dying);
    },
  }),

  stabilise: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `Stabilise ${memberById(c, member).name}`,
    run(c, g, table, input) {
      const member = memberById(c, input.member);
      if (!isDying(member)) refuse(`${member.name} is not dying.`);
      stabilise(member);
      table.tell?.({
        ...lifeNews(member),
        weight: 'notable',
        text: say`${member} is stabilised.`,
      });
      rollWaking(c, g, table);
    },
  }),

  afterFight,
};
