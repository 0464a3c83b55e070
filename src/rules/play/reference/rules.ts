import { ANIMALS } from './animals';
import { BASICS } from './basics';
import { CAMP } from './camp';
import { COLD } from './cold';
import { FOOD } from './food';
import { GEAR } from './gear';
import { GROUPS } from './groups';
import { HAZARDS } from './hazards';
import { REST } from './rest';
import { TOWNS } from './towns';
import { TRAVEL } from './travel';
import { ENCOUNTERS } from './encounters';
import { EVENTS } from './events';

export const CHAPTERS = {
  Basics: BASICS,
  Groups: GROUPS,
  Gear: GEAR,
  Cold: COLD,
  Camp: CAMP,
  Food: FOOD,
  Rest: REST,
  Travel: TRAVEL,
  Animals: ANIMALS,
  Hazards: HAZARDS,
  'Towns and supply': TOWNS,
  Encounters: ENCOUNTERS,
  Calendar: EVENTS,
};

export const RULES = {
  ...BASICS,
  ...GROUPS,
  ...GEAR,
  ...COLD,
  ...CAMP,
  ...FOOD,
  ...REST,
  ...TRAVEL,
  ...ANIMALS,
  ...HAZARDS,
  ...TOWNS,
  ...ENCOUNTERS,
  ...EVENTS,
};
