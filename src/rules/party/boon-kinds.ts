import type { Measure } from '../../text/units';
import { counted, signed } from '../basics/words';
import { ABILITIES, ABILITY_NAMES, SKILL_IDS, SKILLS } from '../basics/abilities';
import type { Effect, EffectKind, RollTarget } from '../state/party';
import { type Words, say } from '../basics/sentences';

export interface EffectForm {
  name: string;
  /** What the effect's number means, and the numbers that make sense. */
  amount?: { label: string; usual: number; min: number; max: number; whole: boolean; measure?: Measure };
  choosesRolls?: boolean;
}

const CREATURES = { label: 'Creatures', usual: 6, min: 1, max: 1000, whole: true };
const FLY_SPEED = { label: 'Fly speed', usual: 60, min: 5, max: 1000, whole: true, measure: 'feet' } as const;

export const EFFECT_FORMS: Record<EffectKind, EffectForm> = {
  'cold-resistance': { name: 'Cold resistance' },
  'cold-immunity': { name: 'Cold immunity' },
  'needs-no-food': { name: 'Needs no food' },
  'shorter-rest': {
    name: 'Shorter long rest',
    amount: { label: 'Hours', usual: 4, min: 0, max: 8, whole: false },
  },
  'feeds-once': { name: 'Feeds creatures once', amount: CREATURES },
  'feeds-daily': { name: 'Feeds creatures daily', amount: CREATURES },
  'expert-forager': { name: 'Expert forager' },
  'cannot-get-lost': { name: 'Cannot get lost' },
  carrying: {
    name: 'Carries more',
    amount: { label: 'Times as much', usual: 2, min: 0.25, max: 100, whole: false },
  },
  shelter: { name: 'Shelter like a building', amount: CREATURES },
  'magic-fire': { name: 'A fire with no fuel or tending' },
  'more-speed': {
    name: 'More speed',
    amount: { label: 'Speed', usual: 10, min: 1, max: 200, whole: true, measure: 'feet' },
  },
  'set-pace': {
    name: 'A set pace, with no marching',
    amount: { label: 'Pace', usual: 10, min: 0.1, max: 100, whole: false, measure: 'mph' },
  },
  flight: { name: 'Flight, not magical', amount: FLY_SPEED },
  'magic-flight': { name: 'Flight by magic', amount: FLY_SPEED },
  'roll-bonus': {
    name: 'Bonus to rolls',
    amount: { label: 'Bonus', usual: 1, min: -30, max: 30, whole: true },
    choosesRolls: true,
  },
  'roll-die': {
    name: 'Bonus die on rolls',
    amount: { label: 'Sides', usual: 4, min: 2, max: 20, whole: true },
    choosesRolls: true,
  },
  'roll-advantage': { name: 'Advantage on rolls', choosesRolls: true },
};

export const ROLL_TARGET_NAMES = Object.fromEntries([
  ['all', 'all d20 rolls'],
  ['checks', 'all checks'],
  ['saves', 'all saves'],
  ...ABILITIES.map((ability) => [`${ability}-save`, `${ABILITY_NAMES[ability]} saves`]),
  ...SKILL_IDS.map((skill) => [skill, `${SKILLS[skill].name} checks`]),
]) as Record<RollTarget, string>;

export function effectWords({ kind, amount, rolls }: Effect): Words {
  switch (kind) {
    case 'shorter-rest':
      return `a long rest in ${counted(amount, 'hour')}`;
    case 'feeds-once':
      return `feeds ${amount} at the next meal`;
    case 'feeds-daily':
      return `feeds ${amount} a day`;
    case 'carrying':
      return `carries ${amount} times as much`;
    case 'shelter':
      return `shelters ${amount}`;
    case 'more-speed':
      return say`+${{ feet: amount }} of speed`;
    case 'set-pace':
      return say`a pace of ${{ mph: amount }}`;
    case 'flight':
      return say`flies ${{ feet: amount }}`;
    case 'magic-flight':
      return say`flies ${{ feet: amount }} by magic`;
    case 'roll-bonus':
      return `${signed(amount)} on ${ROLL_TARGET_NAMES[rolls]}`;
    case 'roll-die':
      return `+d${amount} on ${ROLL_TARGET_NAMES[rolls]}`;
    case 'roll-advantage':
      return `advantage on ${ROLL_TARGET_NAMES[rolls]}`;
    default:
      return EFFECT_FORMS[kind].name.toLowerCase();
  }
}

export function effect(kind: EffectKind, amount = 0, rolls: RollTarget = 'all'): Effect {
  return { kind, amount, rolls };
}

export interface ReadyMadeBoon {
  name: string;
  effects: Effect[];
  hours: number | null;
}

export const READY_MADE_BOONS: readonly ReadyMadeBoon[] = [
  { name: 'Goodberry', effects: [effect('feeds-once', 10)], hours: null },
  { name: 'Create Food and Water', effects: [effect('feeds-once', 15)], hours: null },
  { name: 'Tiny Hut', effects: [effect('shelter', 10)], hours: 8 },
  { name: 'Outlander', effects: [effect('feeds-daily', 6), effect('expert-forager')], hours: null },
  { name: 'Natural Explorer', effects: [effect('cannot-get-lost'), effect('expert-forager')], hours: null },
  { name: 'Boots of the Winterlands', effects: [effect('cold-resistance')], hours: null },
  { name: 'Powerful Build', effects: [effect('carrying', 2)], hours: null },
  { name: 'Trance', effects: [effect('shorter-rest', 4)], hours: null },
  { name: 'Guidance', effects: [effect('roll-die', 4, 'checks')], hours: null },
  { name: 'Longstrider', effects: [effect('more-speed', 10)], hours: 1 },
  { name: 'Phantom Steed', effects: [effect('set-pace', 10)], hours: 1 },
  { name: 'Wind Walk', effects: [effect('magic-flight', 300)], hours: 8 },
];
