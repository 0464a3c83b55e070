import { clockText, DAY, dayOf } from '../rules/basics/calendar';
import { capitalised } from '../rules/basics/words';
import { comingTo, happensHere, rollsEncounters } from '../rules/encounters/check';
import { titleOf } from '../rules/encounters/meeting';
import { HOW_OFTEN } from '../rules/state/house/settings/encounters';
import type { Campaign } from '../rules/state/campaign';
import { dayText } from '../rules/state/dates';
import type { Coming } from '../rules/state/encounters';
import type { Group } from '../rules/state/group';
import type { HouseRules } from '../rules/state/house/schema';
import { optionsFrom, type Option } from './parts';

/** The encounters on the day's ribbon. `at` is a share of the day. */
export interface EncounterMarks {
  marks: { at: number; label: string; happensHere: boolean }[];
  next: string;
}

const GROUNDS: Record<Coming['ground'], string> = {
  wild: 'Only off the road',
  road: 'Anywhere on land but a town or haven',
  town: 'Wherever they are',
};

export function encounterMarks(c: Campaign, g: Group): EncounterMarks {
  const coming = comingTo(c, g);
  const next = coming.find((one) => happensHere(c, g, one));
  return {
    marks: coming
      .filter(({ at }) => dayOf(at) === dayOf(c.now))
      .map((one) => ({
        at: one.at / DAY - dayOf(c.now),
        label: `Encounter at ${clockText(one.at)}. ${GROUNDS[one.ground]}`,
        happensHere: happensHere(c, g, one),
      })),
    next: next
      ? `Encounter at ${clockText(next.at)} ${dayText(c, next.at)}`
      : rollsEncounters(c)
        ? 'No encounter due here'
        : 'Encounters are off',
  };
}

export interface EncountersForm {
  often: HouseRules['encounters']['often'];
  choices: Option<EncountersForm['often']>[];
  /** Each is its midnight. */
  days: Option<number>[];
  /** An hour from now, for a new one. */
  soon: { day: number; time: number };
  coming: { at: number; day: number; time: number; when: string; where: string }[];
}

const DAYS_OFFERED = 10;

function dayAndTime(at: number): { day: number; time: number } {
  return { day: dayOf(at) * DAY, time: at - dayOf(at) * DAY };
}

export const encounterQueries = {
  encountersForm: (c: Campaign, g: Group): EncountersForm => ({
    often: c.offerEncounters ? 'off' : c.house.encounters.often,
    choices: optionsFrom(HOW_OFTEN),
    days: Array.from({ length: DAYS_OFFERED }, (_, ahead) => (dayOf(c.now) + ahead) * DAY).map((value) => ({
      value,
      label: capitalised(dayText(c, value)),
    })),
    soon: dayAndTime(c.now + 60),
    coming: comingTo(c, g).map(({ at, ground, found }) => ({
      at,
      ...dayAndTime(at),
      when: `${clockText(at)} ${dayText(c, at)}`,
      where: found ? `Put off: ${titleOf(found)}` : GROUNDS[ground],
    })),
  }),
};
