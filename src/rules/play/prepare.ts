import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import type { CommandRule } from '../state/command';
import { plainly } from '../basics/fields';
import { loseChallengeIfAllDead } from './hazards/challenge/ending';
import { closePlayed, settleEncounters } from './encounters/settling';
import { checkClock, passesTime, takenInHand } from './time/clock-guard';
import { refuse } from '../basics/refusal';
import { type Table, aboutOf } from '../state/table';
import { COMMANDS, type Commands, type Command } from './command-list';
import type { Group } from '../state/group';
import { settleTheLost, noteWhoKeepsWhat } from './time/other-groups';
import { takeInHand } from './time/standing-orders';
import { noteWhoIsTogether } from '../travel/crossing';
import { endFallenGroups } from './party/fallen';

/** Checks a command at the door and readies it to run on `c`. Both steps throw a Refusal for nonsense. */
export function prepare(
  c: Campaign,
  g: Group,
  command: { type: string },
): { label: string; run: (table: Table) => void } {
  if (!Object.hasOwn(COMMANDS, command.type)) refuse('This version of Coldtrail does not know that action.');
  const rule = COMMANDS[command.type as keyof Commands] as CommandRule<v.GenericSchema>;
  const input = v.safeParse(rule.input, command, { abortEarly: true, message: plainly });
  if (!input.success) refuse(input.issues[0].message, v.getDotPath(input.issues[0]));
  checkClock(c, g, command as Command);
  return {
    label: rule.label(c, g, input.output),
    run(table) {
      table.about = aboutOf(c, g);
      for (const group of takenInHand(c, g, command as Command)) takeInHand(c, group, table);
      closePlayed(c, g, command.type, passesTime(command as Command));
      rule.run(c, g, table, input.output);
      loseChallengeIfAllDead(c, g, table);
      settleTheLost(c, table);
      endFallenGroups(c, table);
      if (!passesTime(command as Command)) noteWhoIsTogether(c);
      noteWhoKeepsWhat(c, g);
      settleEncounters(c, table);
    },
  };
}
