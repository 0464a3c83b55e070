import type { Campaign } from '../rules/state/campaign';
import { swimmers } from '../rules/cold/frigid';
import { emergencyOf, type Emergency } from '../rules/play/time/emergency';
import { counted, names } from '../rules/basics/words';
import type { Command } from '../rules/play/command-list';
import { present } from './parts';
import type { Group } from '../rules/state/group';

export interface EmergencyAction {
  label: string;
  hint: string;
  command: Command;
}

export interface EmergencyView {
  kind: Emergency['kind'];
  /** The first is the main one. */
  actions: EmergencyAction[];
}

/** What a dashboard offers along the bottom in place of its own actions, which would be refused. Another group has `held` the clock. */
export type Takeover = 'emergency' | 'scene' | 'held' | null;

function forTheDying({ who }: Emergency): EmergencyAction[] {
  return [
    { label: 'Roll death saves', hint: `One round for ${names(who)}`, command: { type: 'rollDeathSaves' } },
    { label: 'Leave to the dice', hint: 'Rolls until it is settled', command: { type: 'leaveToTheDice' } },
  ];
}

function forSwimmers(c: Campaign, g: Group, { minutes }: Emergency): EmergencyAction[] {
  const inWater = swimmers(c, g);
  const safeFor = Math.min(60, minutes - 1);
  return present<EmergencyAction>([
    {
      label: 'Out of the water',
      hint: `Pulls ${names(inWater)} out`,
      command: { type: 'climbOut', members: inWater.map(({ id }) => id) },
    },
    {
      label: '1 minute passes',
      hint: safeFor ? 'No save yet' : 'A CON save',
      command: { type: 'halt', minutes: 1 },
    },
    safeFor > 1 && {
      label: `${counted(safeFor, 'minute')} pass`,
      hint: 'The last with no save',
      command: { type: 'halt', minutes: safeFor },
    },
    { label: 'Leave to the dice', hint: 'Lets longer steps run', command: { type: 'leaveToTheDice' } },
  ]);
}

export function emergencyView(c: Campaign, g: Group): EmergencyView | null {
  const emergency = emergencyOf(c, g);
  if (!emergency) return null;
  const { kind } = emergency;
  return { kind, actions: kind === 'dying' ? forTheDying(emergency) : forSwimmers(c, g, emergency) };
}

/** Hail and the slide go round by round, so they keep the lead while someone is dying. */
export function takeoverOf(c: Campaign, g: Group): Takeover {
  const kind = g.hazards.scene?.kind;
  if (emergencyOf(c, g) && kind !== 'hail' && kind !== 'slide') return 'emergency';
  return kind ? 'scene' : null;
}
