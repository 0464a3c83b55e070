import type { CommandOf } from '../../rules/play/command-list';
import type { ImportPlan } from '../../views/imports/plan';
import type { ImportPreview } from '../../views/imports/preview';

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

/** An update takes nothing unasked that play changes: wounds, coins, gear and boons. */
export function usualChoices({ boons }: Character, member: Choices['member']): Choices {
  return {
    member,
    corrections: {},
    coldProtection: undefined,
    takeCondition: !member,
    takeCoins: !member,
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
    // A newcomer's wounds are taken off the corrected maximum, where the file has one.
    standing: choices.takeCondition && (member || !character.sheet.maxHp) ? character.stated : {},
    boons: character.boons.filter(({ name }) => choices.boons.includes(name)),
    gear: choices.takeGear ? character.gear : [],
  };
}
