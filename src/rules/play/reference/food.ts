import { MALNUTRITION_DC, usesMalnutrition } from '../../food/hunger';
import type { Campaign } from '../../state/campaign';
import { countsPounds, usesPacks, usesSurvivalDice } from '../../state/house/models';
import { coinText, counted, listed, pounds } from '../../basics/words';
import type { RuleText } from './rule-text';
import { wareName } from '../../basics/amounts';

function goingWithout(c: Campaign): string[] {
  if (usesMalnutrition(c))
    return [
      `Half a day’s food does no harm. Eating less than that calls for a DC ${MALNUTRITION_DC} CON save against a level of exhaustion. With no food at all, the end of the fifth day is a level, and so is each day after.`,
    ];
  if (c.house.hunger === 'srd')
    return [
      'After 3 + CON modifier days without food (never fewer than 1), each further day is a level of exhaustion.',
    ];
  return [
    'Rests heal 10% less for each day without food, and 5% less for a half day†.',
    `${c.house.hungerFromFirstDay ? 'Each whole day without food' : 'After 2 + CON modifier days (never fewer than 1†), each further whole day'} is a level of exhaustion†.`,
  ];
}

export const FOOD = {
  'food.rations': {
    inForce: countsPounds,
    text: (house, c) => [
      `A day’s food is ${pounds(house.freshPoundsADay)} fresh or ${pounds(house.driedPoundsADay)} dried, or a mix; the fresh goes first†. In town the inn provides†.`,
      usesMalnutrition(c)
        ? 'When stores run short everyone gets the same, however little that is†.'
        : 'Half rations count as half a day without food. When stores run short everyone gets the same†, and if that would be less than half a day’s food it is left in the packs.',
    ],
  },
  'food.hunger': {
    inForce: countsPounds,
    text: (_, c) => [...goingWithout(c), 'One full day’s food wipes the count and lifts one such level†.'],
  },
  'food.water': {
    text: () => [
      'Snow can be melted, so thirst starts only when the DM says that there is no water. From the second dry day on, each is a level of exhaustion†, and each day with water lifts one†.',
    ],
  },
  'food.survival-die': {
    inForce: usesSurvivalDice,
    text: () => [
      'In place of food by weight, each member has a die, a d10 at first and at most; a later journey starts with what has been bought back†. It is rolled at each meal†, and by those whom the DM names after foul weather or an obstacle. A 1 or 2 makes it one size smaller, and so does a 3 for anyone whose pack feeds a companion or other beast. Below a d4 it is empty.',
      'Running empty is a level of exhaustion, and so is each meal missed after that; every meal eaten lifts one†. A friend can share by rolling their own die again†.',
      'There is no roll on a day fed by an inn, a boon, a pack meal, or real food that the party chooses to eat†. Animals still need real feed†.',
    ],
  },
  'food.survival-forage': {
    inForce: usesSurvivalDice,
    text: ({ dcs }) => [
      `Once a day†, an hour† and a Survival check at the region’s DC (usually ${dcs.forage}) make the die one size larger, or an empty one a d4. An untrained forager who fails gains a level of exhaustion. An expert forager finds a second step, to keep or give away.`,
    ],
  },
  'pack.uses': {
    inForce: usesPacks,
    text: ({ packUseCp }) => [
      `A pack holds twice its bearer’s STR modifier in uses, and never fewer than 2. Each use weighs ${pounds(10)}†, up to ${pounds(100)} in all. Settlements sell uses at ${coinText(packUseCp)} each, and friends can pool theirs for one item†.`,
    ],
  },
  'pack.items': {
    inForce: usesPacks,
    text: ({ packItems }) => [
      'Whatever is drawn becomes a real item†.',
      ...[...new Set(packItems.map((item) => item.uses))]
        .sort((a, b) => a - b)
        .map(
          (uses) =>
            `For ${counted(uses, 'use')}: ${packItems
              .filter((item) => item.uses === uses)
              .map(wareName)
              .join('; ')}.`,
        ),
      'One use also gives 25 gp of spell components, or anything else up to 25 gp that the DM allows.',
    ],
  },
  'pack.spells': {
    inForce: usesPacks,
    text: ({ packSpells }) => [
      `With packs in play, each casting of ${listed(packSpells) || 'a listed spell'} takes 10 gp of components or, failing that, a pack use. The DM can let components be found in the wild.`,
    ],
  },
} satisfies Record<string, RuleText>;
