import { COLD_SETTINGS } from './cold-settings';
import { countsPounds, usesPacks, usesSurvivalDice } from '../../state/house/models';
import { choice, figure, price, toggle, when, type Groups, type Setting } from './setting';
import { ANIMAL_SETTINGS, SKY_SETTINGS, TRAVEL_SETTINGS } from './travel-settings';
import { HAZARD_SETTINGS } from './hazard-settings';
import { ENCOUNTER_SETTINGS } from './encounter-settings';
import { TOWN_SETTINGS } from './town-settings';

function stacking(row: 'coldAwake' | 'coldAsleep'): Setting['warning'] {
  return ({ house }) =>
    Object.values(house[row]).filter(Boolean).length > 1 ? 'Stacked, these are harsher than intended.' : null;
}

/** The rows in which the presets differ. */
const MODELS: Groups = {
  'Cold while awake': [
    toggle('coldAwake.exposure', 'Hourly cold saves while awake'),
    { ...toggle('coldAwake.warmth', 'Warmth points while awake'), warning: stacking('coldAwake') },
  ],
  'Cold during a long rest': [
    toggle('coldAsleep.exposure', 'Hourly cold saves during a long rest'),
    toggle('coldAsleep.camp', 'One save against the night'),
    { ...toggle('coldAsleep.warmth', 'Warmth points during a long rest'), warning: stacking('coldAsleep') },
  ],
  'Supplies and distance': [
    choice('food', 'Food', [
      ['pounds', 'By the pound'],
      ['survival-die', 'Survival Dice'],
    ]),
    toggle('countFirewood', 'Firewood is counted'),
    toggle('packs', 'Survival Packs', 'A pack holds uses, which turn into gear when it is needed.'),
    choice('distance', 'Distance', [
      ['speed', 'Miles an hour'],
      ['daily', 'Rolled each day'],
    ]),
  ],
  Rests: [
    toggle('rests.limits', 'Limited rests', 'Only so many between one haven and the next.'),
    toggle('rests.comfort', 'Seeking comfort', 'A WIS save in place of spending a long rest.'),
    toggle('rests.stories', 'Fireside stories', 'A story heals those who hear it.'),
  ],
};

const CAMP_SETTINGS: Groups = {
  Meals: [
    figure('driedPoundsADay', 'Dried food a day, lb'),
    figure('freshPoundsADay', 'Fresh food a day, lb'),
    ...when(countsPounds, toggle('hungerFromFirstDay', 'Hunger exhausts from the first day')),
    ...when(usesSurvivalDice, price('dieStepCp', 'A step of a Survival Die, gp')),
  ],
  'Camp jobs': [
    ...when(({ house }) => house.countFirewood, figure('dcs.firewood', 'Firewood DC')),
    figure('dcs.forage', 'Foraging DC'),
    figure('dcs.fishing', 'DC to hook a trout'),
    figure('dcs.fishingSave', 'DC not to be pulled in'),
  ],
};

const REST_SETTINGS: Groups = {
  Exhaustion: [
    choice('ladder', 'Exhaustion ladder', [
      ['2014', '2014: six effects'],
      ['2024', '2024: −2 a level'],
    ]),
    choice('recovery', 'Rests clear', [
      ['all', 'All that they can'],
      ['one-level', 'A level a long rest'],
    ]),
  ],
  'Limits and comfort': [
    ...when(({ house }) => house.rests.limits, figure('shortRests', 'Short rests between long ones')),
    ...when(
      ({ house }) => house.rests.comfort,
      figure('dcs.peace', 'DC for full comfort'),
      figure('dcs.uneasyPeace', 'DC for comfort with a complication'),
    ),
  ],
};

/** The pages of the Rules screen, in order. One with no settings holds only lists. */
export const PAGES = {
  Preset: MODELS,
  'Time and weather': SKY_SETTINGS,
  Cold: COLD_SETTINGS,
  'Camp and food': CAMP_SETTINGS,
  Rest: REST_SETTINGS,
  Travel: TRAVEL_SETTINGS,
  Animals: ANIMAL_SETTINGS,
  Gear: {
    Loads: [
      toggle('variantEncumbrance', 'Variant encumbrance', 'Slower past STR × 5 lb, and again past STR × 10.'),
    ],
  },
  'Survival Packs': { 'Pack uses': when(usesPacks, price('packUseCp', 'A pack use, gp')) },
  Encounters: ENCOUNTER_SETTINGS,
  Hazards: HAZARD_SETTINGS,
  Towns: TOWN_SETTINGS,
  Restrictions: {},
} satisfies Record<string, Groups>;

export const SETTINGS: Groups = Object.fromEntries(Object.values<Groups>(PAGES).flatMap(Object.entries));
