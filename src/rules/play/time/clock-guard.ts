import type { Campaign } from '../../state/campaign';
import { SCENE_NAMES } from '../../hazards/scene';
import { emergencyOf, emergencyText } from './emergency';
import type { Command } from '../command-list';
import { refuse } from '../../basics/refusal';
import { type Group, withItsLost } from '../../state/group';
import { othersThan } from './other-groups';
import { RITUAL_MINUTES } from '../../party/spells';
import { isEncounterWaiting, ENCOUNTER_WAITING } from '../../encounters/meeting';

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

function isRitual(command: Command): boolean {
  return command.type === 'castSpell' && command.way === 'ritual';
}

function sceneText({ kind }: NonNullable<Group['hazards']['scene']>): string {
  return `The clock waits for the ${SCENE_NAMES[kind]}. Finish it or call it off first.`;
}

/** While a scene runs, the clock is its own, and no rest ends or gives any more. Hail and the winter leave room for a fight. */
function checkScene({ hazards: { scene } }: Group, command: Command): void {
  if (!scene) return;
  const waits =
    command.type === 'afterFight'
      ? command.minutes > 0 && (scene.kind === 'slide' || scene.kind === 'rescue')
      : STEPS.has(command.type) || isRitual(command) || BETWEEN_SCENES.has(command.type);
  if (waits) refuse(sceneText(scene));
}

/** Infinity where only the run can tell, and 0 for what is played round by round. */
function minutesOf(command: Command): number {
  switch (command.type) {
    case 'halt':
      return command.minutes;
    case 'castSpell':
      return isRitual(command) ? RITUAL_MINUTES : 0;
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

function isTimedFight(command: Command): boolean {
  return command.type === 'afterFight' && command.minutes > 0;
}

/** After these, no group can simply go on with what it was doing. */
const UPSETS: Types = new Set([
  'setClock',
  'setWeather',
  'rerollWeather',
  'setHouseRule',
  'putBackSetting',
  'putAllBack',
  'choosePreset',
  'chooseEdition',
  'loadHouseRules',
] as const);

/** The groups whose stints a command ends. Jobs end in rolls, so they go on through a command that takes no time. */
export function takenInHand(c: Campaign, g: Group, command: Command): Group[] {
  // A join takes both groups in hand itself, once it has asked its question.
  if (command.type === 'joinGroup') return [];
  const groups = c.groups.filter((one) => one === g || UPSETS.has(command.type));
  const endsJobs = passesTime(command) || isTimedFight(command) || !!g.hazards.scene;
  return endsJobs ? groups : groups.filter(({ stint }) => stint?.kind !== 'jobs');
}

/** Two groups that each have a hazard to finish do not wait for each other. */
function whyHolding(c: Campaign, other: Group, g: Group, minutes: number): string | null {
  const { scene } = other.hazards;
  if (scene && !g.hazards.scene) return sceneText(scene);
  if (isEncounterWaiting(other)) return ENCOUNTER_WAITING;
  const emergency = emergencyOf(c, other);
  return emergency && minutes > emergency.minutes ? emergencyText(emergency) : null;
}

/** The first other group that keeps `g` from a step of so many minutes, and why. */
export function clockHeldFor(
  c: Campaign,
  g: Group,
  minutes = Infinity,
): { group: Group; why: string } | null {
  for (const group of othersThan(c, g)) {
    const why = whyHolding(c, group, g, minutes);
    if (why) return { group, why };
  }
  return null;
}

/** Refuses what must wait for a scene, an encounter or an emergency. It comes before the run, so that no dice are asked for in vain. */
export function checkClock(c: Campaign, g: Group, command: Command): void {
  checkScene(g, command);
  if (passesTime(command) && withItsLost(c, g).some(isEncounterWaiting)) refuse(ENCOUNTER_WAITING);
  const emergency = emergencyOf(c, g);
  if (emergency && minutesOf(command) > emergency.minutes) refuse(emergencyText(emergency));
  const held = (passesTime(command) || isTimedFight(command)) && clockHeldFor(c, g, minutesOf(command));
  if (held) refuse(`${held.group.name}: ${held.why}`);
}
