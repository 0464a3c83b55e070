import type { Campaign } from '../campaign';
import type { HouseRules } from '../house/schema';
import { BASICS, GEAR } from './basics';
import { CAMP, COLD, FOOD, REST } from './hardships';
import { HAZARDS } from './hazards';
import { TOWNS } from './towns';
import { TRAVEL } from './travel';
import { ANIMALS } from './animals';
import { RESTRICTIONS } from './restrictions';
import { CAMP_JOBS, DAILY_DISTANCE, FRIGID_WATER, LIGHT_FOOD, LIMITED_RESTS, WARMTH } from './models';

export interface RuleText {
  title: string;
  /** Paragraphs, with this campaign's numbers. † marks a ruling of ours rather than a printed rule. */
  text(house: HouseRules, c: Campaign): string[];
  /** Each is rows of cells. The first row and the first column are headings. */
  tables?(c: Campaign): string[][][];
  /** Left out for a rule that every campaign plays by. */
  inForce?(c: Campaign): boolean;
}

export const CHAPTERS = {
  Basics: BASICS,
  Gear: GEAR,
  Cold: { ...COLD, ...WARMTH },
  Camp: { ...CAMP, ...CAMP_JOBS },
  Food: { ...FOOD, ...LIGHT_FOOD },
  Rest: { ...REST, ...LIMITED_RESTS },
  Travel: { ...TRAVEL, ...DAILY_DISTANCE },
  Animals: ANIMALS,
  Hazards: { ...FRIGID_WATER, ...HAZARDS },
  'Towns and supply': { ...TOWNS, ...RESTRICTIONS },
};

export const RULES = {
  ...BASICS,
  ...GEAR,
  ...CHAPTERS.Cold,
  ...CHAPTERS.Camp,
  ...CHAPTERS.Food,
  ...CHAPTERS.Rest,
  ...CHAPTERS.Travel,
  ...ANIMALS,
  ...CHAPTERS.Hazards,
  ...CHAPTERS['Towns and supply'],
};
export type RuleId = keyof typeof RULES;

/** A journal entry can name a rule that this version no longer has. */
export function ruleTitle(id: string | null): string | null {
  return id !== null && Object.hasOwn(RULES, id) ? RULES[id as RuleId].title : null;
}
