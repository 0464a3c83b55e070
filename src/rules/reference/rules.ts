import type { HouseRules } from '../house/schema';
import { BASICS, GEAR } from './basics';
import { CAMP, COLD, FOOD, REST } from './hardships';
import { HAZARDS } from './hazards';
import { TOWNS } from './towns';
import { TRAVEL } from './travel';
import { ANIMALS } from './animals';
import { CAMP_JOBS, DAILY_DISTANCE, LIGHT_FOOD, LIMITED_RESTS, WARMTH } from './models';

export interface RuleText {
  title: string;
  /** Paragraphs, with this campaign's numbers. † marks a ruling of ours rather than a printed rule. */
  text(house: HouseRules): string[];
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
  Hazards: HAZARDS,
  'Towns and supply': TOWNS,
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
  ...HAZARDS,
  ...TOWNS,
};
export type RuleId = keyof typeof RULES;

/** A journal entry can name a rule that this version no longer has. */
export function ruleTitle(id: string | null): string | null {
  return id !== null && Object.hasOwn(RULES, id) ? RULES[id as RuleId].title : null;
}
