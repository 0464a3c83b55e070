import type { HouseRules } from '../house/schema';
import { pounds } from '../words';
import type { RuleText } from './rules';

function nightFigures({ nightCold }: HouseRules, ground: 'tundra' | 'mountain', name: string): string {
  const { die, day, night, wind } = nightCold[ground];
  const column = (cells: typeof day): string =>
    [cells.unprepared, cells.clothed, cells.warmed]
      .map((cell) =>
        cell
          ? `DC ${cell.dc} for ${[cell.dice && `${cell.dice}d${die}`, cell.flat].filter(Boolean).join(' + ') || 0}`
          : 'no save',
      )
      .join(' / ');
  const winds = [wind.blowing, wind.howling, wind.blizzard]
    .map(({ dc, dice }) => `+${dc} DC and ${dice}d${die}`)
    .join(' / ');
  return `${name}, from least to best prepared. By day: ${column(day)}. By night: ${column(night)}. Blowing / howling / blizzard add ${winds}.`;
}

export const COLD = {
  'cold.exposure': {
    title: 'Extreme cold',
    text: (house) => [
      `Every hour out of doors calls for a DC ${house.dcs.exposure} CON save, and a failure is a level of exhaustion.`,
      'Four things spare the roll: resistance or immunity to cold; being up and about† in dry warm clothing; a winter bedroll together with a tent, better shelter or a fire; and a building, deep cave or town†.',
      'Wet clothing gives no warmth. An hour by a fire or indoors dries it†.',
    ],
  },
  'cold.camp': {
    title: 'Sleeping in the cold',
    text: (house) => [
      `A long rest outdoors ends with one CON save. On a failure the member takes the damage below for every hour slept, and the weather’s dice ${house.weatherDiceEachHour ? 'for every hour too' : 'once†'}. It comes after the rest has healed them. A rest given up is saved against for its whole hours†.`,
      'Dry warm clothing, a bedroll or a fire each make a member better prepared. Best prepared means clothing or a bedroll beside a fire that never went out, or a bedroll in a tent or cave†.',
      nightFigures(house, 'tundra', 'Tundra or road'),
      nightFigures(house, 'mountain', 'Mountainside'),
      'The weather that counts is whichever lasted longest, and the worse of two that tie. A rest is by day only if it spans the whole twilight. Where there is no save, no weather brings one. Hours indoors are not counted†.',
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
    text: () => [
      'A fire burns at least 1 lb of wood an hour† and needs someone awake to feed it. In a blizzard or ice storm it survives only in a tent or better, and warms only those who are inside one†. It is lit again as soon as it can be†.',
      'Through a long rest the watches tend it in turn. More than two hours on watch brings a warning†.',
    ],
  },
} satisfies Record<string, RuleText>;

export const FOOD = {
  'food.rations': {
    title: 'Rations',
    text: (house) => [
      `A day’s food is ${pounds(house.freshPoundsADay)} fresh or ${pounds(house.driedPoundsADay)} dried, or a mix; the fresh goes first†. In town the inn provides†.`,
      'Half rations count as half a day without food. When stores run short everyone gets the same†, and if that would be less than half a day’s food it is left in the packs.',
    ],
  },
  'food.hunger': {
    title: 'Hunger',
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
    text: () => [
      'It lasts eight hours, and a second within 24 brings a warning. At its end†, exhaustion clears; all wounds heal, less what hunger holds back; spell slots, class features and half of the Hit Dice return; and last the cold takes its toll.',
      'An interrupted rest can be taken up again. One given up after an hour may count as a short rest†.',
    ],
  },
} satisfies Record<string, RuleText>;
