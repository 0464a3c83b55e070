import * as v from 'valibot';
import { campCommands } from '../rules/camp/commands';
import type { Campaign } from '../rules/campaign';
import { refuse, type CommandRule } from '../rules/command';
import type { Table } from '../rules/dice/table';
import { plainly } from '../rules/fields';
import { foodCommands } from '../rules/food/commands';
import { gearCommands } from '../rules/gear/commands';
import { hazardCommands } from '../rules/hazards/commands';
import { houseCommands } from '../rules/house/commands';
import { boonCommands } from '../rules/party/boon-commands';
import { partyCommands } from '../rules/party/commands';
import { healthCommands } from '../rules/party/health-commands';
import { importCommands } from '../rules/party/import-commands';
import { restCommands } from '../rules/rest/commands';
import { timeCommands } from '../rules/time/commands';
import { emergencyCommands } from '../rules/time/emergency';
import { townCommands } from '../rules/towns/commands';
import { travelCommands } from '../rules/travel/commands';
import { mapCommands } from '../rules/travel/map-commands';
import { weatherCommands } from '../rules/weather/commands';
import { animalCommands } from '../rules/animals/commands';
import { coldCommands } from '../rules/cold/commands';
import { packCommands } from '../rules/packs/commands';
import { counterCommands } from '../rules/party/counter-commands';
import { loseChallengeIfAllDead } from '../rules/hazards/challenge/ending';
import { checkClock } from './clock-guard';

const COMMANDS = {
  ...houseCommands,
  ...timeCommands,
  ...emergencyCommands,
  ...weatherCommands,
  ...partyCommands,
  ...boonCommands,
  ...healthCommands,
  ...gearCommands,
  ...campCommands,
  ...foodCommands,
  ...restCommands,
  ...travelCommands,
  ...mapCommands,
  ...animalCommands,
  ...coldCommands,
  ...packCommands,
  ...counterCommands,
  ...townCommands,
  ...hazardCommands,
  ...importCommands,
};

type Commands = typeof COMMANDS;
export type CommandOf<Type extends keyof Commands> = { type: Type } & v.InferInput<Commands[Type]['input']>;
export type Command = { [Type in keyof Commands]: CommandOf<Type> }[keyof Commands];

/** Checks a command at the door and readies it to run on `c`. Both steps throw a Refusal for nonsense. */
export function prepare(
  c: Campaign,
  command: { type: string },
): { label: string; run: (table: Table) => void } {
  if (!Object.hasOwn(COMMANDS, command.type)) refuse('This version of Coldtrail does not know that action.');
  const rule = COMMANDS[command.type as keyof Commands] as CommandRule<v.GenericSchema>;
  const input = v.safeParse(rule.input, command, { abortEarly: true, message: plainly });
  if (!input.success) refuse(input.issues[0].message, v.getDotPath(input.issues[0]));
  checkClock(c, command as Command);
  return {
    label: rule.label(c, input.output),
    run(table) {
      rule.run(c, table, input.output);
      loseChallengeIfAllDead(c, table);
    },
  };
}
