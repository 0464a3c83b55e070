import { usesWarmth } from '../cold/warmth';
import { countsPounds, savesHourly } from '../house/models';
import { pounds } from '../words';
import type { RuleText } from './rules';
import { nightTables } from './tables';

/** For a cold rule that a campaign can use by day, through long rests, or both. */
export function whenItApplies(awake: boolean, asleep: boolean): string[] {
  if (awake === asleep) return [];
  return [`In this campaign it applies ${awake ? 'at all times but' : 'only'} during a long rest.`];
}

export const COLD = {
  'cold.exposure': {
    title: 'Extreme cold',
    inForce: savesHourly,
    text: (house) => [
      `Every hour out of doors calls for a DC ${house.dcs.exposure} CON save, and a failure is a level of exhaustion.`,
      'Four things spare the roll: resistance or immunity to cold; being up and about† in dry warm clothing; a winter bedroll together with a tent, better shelter or a fire; and a building, deep cave or town†.',
      'Wet clothing gives no warmth. An hour by a fire or indoors dries it†.',
      ...whenItApplies(house.coldAwake.exposure, house.coldAsleep.exposure),
    ],
  },
  'cold.camp': {
    title: 'Sleeping in the cold',
    inForce: ({ house }) => house.coldAsleep.camp,
    tables: nightTables,
    text: (house) => [
      `A long rest outdoors ends with one CON save. Success costs nothing†. On a failure the member takes the table’s cold damage for every hour slept, and the weather’s dice ${house.weatherDiceEachHour ? 'for every hour too' : 'once†'}. It comes after the rest has healed them. A rest given up is saved against for its whole hours†.`,
      'Dry warm clothing, a bedroll or a fire each put a member in the second row. The third row takes clothing or a bedroll beside a fire that never went out, or a bedroll in a tent or cave†.',
      'The weather that counts is whichever lasted longest, and the worse of two that tie. A rest is by day only if it spans the whole twilight. Where there is no save, no weather brings one. Hours indoors are not counted†.',
      'The DM can reward a good idea by moving a member to another row or shifting their DC†.',
      ...(house.nightCold.mountain.wind.blizzard.dice === 2
        ? ['A mountain blizzard’s two dice are as printed, though four were likely meant.']
        : []),
    ],
  },
} satisfies Record<string, RuleText>;

export const CAMP = {
  'camp.shelter': {
    title: 'Shelter',
    text: () => [
      'From worst to best: the open, a windbreak, a canvas tent, a fur tent or a snow or shallow cave†, and a deep cave or building†. Each member is sheltered separately, and the best places go first to those whom the cold can hurt.',
      'A windbreak takes 30 minutes and is no help in a blizzard or ice storm†. A snow cave sleeps two and takes one member two hours†.',
    ],
  },
  'camp.fire': {
    title: 'The fire',
    text: (house, c) => [
      house.countFirewood
        ? 'A fire burns at least 1 lb of wood an hour†, and needs someone awake, or magic, to feed it.'
        : 'Wood is not counted, but a fire needs someone awake, or magic, to feed it.',
      ...(usesWarmth(c) ? ['In howling winds it needs a windbreak at the least.'] : []),
      'In a blizzard or ice storm it survives only in a tent or better, and warms only those who are inside one†. It is lit again as soon as it can be†.',
      'Through a long rest the watches tend it in turn. More than two hours on watch brings a warning†.',
    ],
  },
} satisfies Record<string, RuleText>;

export const FOOD = {
  'food.rations': {
    title: 'Rations',
    inForce: countsPounds,
    text: (house) => [
      `A day’s food is ${pounds(house.freshPoundsADay)} fresh or ${pounds(house.driedPoundsADay)} dried, or a mix; the fresh goes first†. In town the inn provides†.`,
      'Half rations count as half a day without food. When stores run short everyone gets the same†, and if that would be less than half a day’s food it is left in the packs.',
    ],
  },
  'food.hunger': {
    title: 'Hunger',
    inForce: countsPounds,
    text: (house) => [
      'Rests heal 10% less for each day without food, and 5% less for a half day†.',
      `${house.hungerFromFirstDay ? 'Each whole day without food' : 'After 2 + CON modifier days (never fewer than 1†), each further whole day'} is a level of exhaustion†. One full day’s food wipes the count and lifts one such level†.`,
    ],
  },
  'food.water': {
    title: 'Water',
    text: () => [
      'Snow can be melted, so thirst starts only when the DM says that there is no water. From the second dry day on, each is a level of exhaustion†, and each day with water lifts one†.',
    ],
  },
} satisfies Record<string, RuleText>;

export const REST = {
  'rest.short': {
    title: 'Short rest',
    text: () => [
      'It lasts an hour. Each Hit Die spent heals its roll plus the CON modifier, and exhaustion can clear at the end.',
    ],
  },
  'rest.long': {
    title: 'Long rest',
    text: ({ rests, coldAsleep }, c) => [
      `It lasts eight hours, and a second within 24 brings a warning. At its end†, exhaustion eases; all wounds heal${countsPounds(c) ? ', less what hunger holds back' : ''}; and spell slots, class features and ${rests.limits ? 'all Hit Dice' : 'half of the Hit Dice (at least one)'} return.${coldAsleep.camp ? ' The night’s cold damage comes last.' : ''}`,
      'An interrupted rest can be taken up again. One given up after an hour may count as a short rest†.',
    ],
  },
} satisfies Record<string, RuleText>;
