import * as v from 'valibot';
import { campCommands } from './camp/commands';
import { foodCommands } from './food/commands';
import { gearCommands } from './gear/commands';
import { hazardCommands } from './hazards/commands';
import { houseCommands } from './house/commands';
import { boonCommands } from './party/boon-commands';
import { partyCommands } from './party/commands';
import { groupCommands } from './party/group-commands';
import { healthCommands } from './party/health-commands';
import { hirelingCommands } from './party/hireling-commands';
import { importCommands } from './party/import-commands';
import { restCommands } from './rest/commands';
import { timeCommands } from './time/commands';
import { orderCommands } from './time/order-commands';
import { emergencyCommands } from './time/emergency';
import { townCommands } from './towns/commands';
import { travelCommands } from './travel/commands';
import { mapCommands } from './map/commands';
import { weatherCommands } from '../weather/commands';
import { animalCommands } from './animals/commands';
import { coldCommands } from './cold/commands';
import { packCommands } from '../gear/pack-commands';
import { counterCommands } from './party/counter-commands';
import { encounterCommands } from './encounters/commands';
import { tableCommands } from '../encounters/table-commands';
import { dateCommands } from './events/date-commands';
import { timetableCommands } from './events/timetable-commands';
import { spellCommands } from './party/spell-commands';

export const COMMANDS = {
  ...houseCommands,
  ...timeCommands,
  ...emergencyCommands,
  ...orderCommands,
  ...weatherCommands,
  ...partyCommands,
  ...groupCommands,
  ...hirelingCommands,
  ...boonCommands,
  ...spellCommands,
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
  ...dateCommands,
  ...timetableCommands,
  ...tableCommands,
  ...encounterCommands,
};

export type Commands = typeof COMMANDS;
export type CommandOf<Type extends keyof Commands> = { type: Type } & v.InferInput<Commands[Type]['input']>;
export type Command = { [Type in keyof Commands]: CommandOf<Type> }[keyof Commands];
