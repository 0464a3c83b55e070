import type { CommandOf } from '../../engine/commands';
import type { ImportPlan } from '../../engine/imports/plan';
import type { ImportPreview } from '../../engine/imports/preview';

export type Character = ImportPreview['characters'][number];
type Arrival = CommandOf<'importParty'>['arrivals'][number];

/** What the DM has decided about one character. */
export interface Choices {
  /** A member to update, null for a new one, or false to leave the character out. */
  member: string | null | false;
  corrections: NonNullable<NonNullable<Arrival>['corrections']>;
  coldProtection: ImportPlan['coldProtection'] | undefined;
  takeCondition: boolean;
  takeCoins: boolean;
  takeGear: boolean;
  boons: string[];
}

/** An update brings no gear or boons unasked: what is missing may have been eaten, lost or ended. */
export function usualChoices({ boons }: Character, member: Choices['member']): Choices {
  return {
    member,
    corrections: {},
    coldProtection: undefined,
    takeCondition: true,
    takeCoins: true,
    takeGear: !member,
    boons: boons.flatMap(({ name, sure }) => (sure && !member ? name : [])),
  };
}

export function arrivalOf(character: Character, choices: Choices): Arrival {
  const { member, corrections, coldProtection = character.coldProtection } = choices;
  if (member === false) return null;
  return {
    member,
    sheet: { ...character.sheet, coins: choices.takeCoins ? character.sheet.coins : undefined },
    corrections,
    coldProtection,
    landVehicles: character.landVehicles,
    condition: choices.takeCondition ? character.condition : null,
    boons: character.boons.filter(({ name }) => choices.boons.includes(name)),
    gear: choices.takeGear ? character.gear : [],
  };
}
