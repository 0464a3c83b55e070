import type { Campaign } from '../../state/campaign';
import { SCENE_NAMES } from '../../hazards/scene';
import { emergencyOf, emergencyText } from './emergency';
import type { Command } from '../command-list';
import { groupMeeting } from '../../encounters/meeting';
import { refuse } from '../../basics/refusal';
import type { Group } from '../../state/group';

type Types = ReadonlySet<Command['type']>;

/** The party's own steps through time. A property test fails for a command that moves the clock and is missing here. */
const STEPS: Types = new Set([
  'travel',
  'runTheDay',
  'travelUntil',
  'restTheDogs',
  'halt',
  'warmUp',
  'doJobs',
  'passEvening',
  'shortRest',
  'longRest',
  'waitToWake',
  'stay',
  'meetAxebeak',
] as const);

/** What else moves the hands, ends a rest or draws on one. */
const BETWEEN_SCENES: Types = new Set([
  'setClock',
  'giveUpRest',
  'spendAnotherHitDie',
  'tellStory',
  'formBond',
] as const);

/** While a scene runs, the clock is its own, and no rest ends or gives any more. Hail and the winter leave room for a fight. */
function checkScene({ hazards: { scene } }: Group, command: Command): void {
  if (!scene) return;
  const waits =
    command.type === 'afterFight'
      ? command.minutes > 0 && (scene.kind === 'slide' || scene.kind === 'rescue')
      : STEPS.has(command.type) || BETWEEN_SCENES.has(command.type);
  if (waits) refuse(`The clock waits for the ${SCENE_NAMES[scene.kind]}. Finish it or call it off first.`);
}

/** Infinity where only the run can tell, and 0 for what is played round by round. */
function minutesOf(command: Command): number {
  switch (command.type) {
    case 'halt':
      return command.minutes;
    case 'digOut':
      return command.until === 'round' ? 0 : Infinity;
    case 'startChallenge':
    case 'winterCheck':
    case 'endWinterRound':
      return Infinity;
    default:
      return STEPS.has(command.type) ? Infinity : 0;
  }
}

export function passesTime(command: Command): boolean {
  return command.type === 'setClock' || minutesOf(command) > 0;
}

/** Refuses what must wait for a scene, an encounter or an emergency. It comes before the run, so that no dice are asked for in vain. */
export function checkClock(c: Campaign, g: Group, command: Command): void {
  checkScene(g, command);
  if (passesTime(command) && groupMeeting(c)?.meeting.isPlaying === false)
    refuse('An encounter is waiting. Play it, skip it or put it off first.');
  const emergency = emergencyOf(c, g);
  if (emergency && minutesOf(command) > emergency.minutes) refuse(emergencyText(emergency));
}
