import { usesWarmth, savesHourly } from '../../state/house/models';
import { nightTables, warmthTables } from './tables';
import type { RuleText } from './rule-text';
import { pounds } from '../../basics/words';

/** For a cold rule that a campaign can use by day, through long rests, or both. */
function whenItApplies(awake: boolean, asleep: boolean): string[] {
  if (awake === asleep) return [];
  return [`In this campaign it applies ${awake ? 'at all times but' : 'only'} during a long rest.`];
}

export const COLD = {
  'cold.exposure': {
    inForce: savesHourly,
    text: (house) => [
      `Every hour out of doors calls for a DC ${house.dcs.exposure} CON save, and a failure is a level of exhaustion.`,
      `Four things spare the roll: resistance or immunity to cold; ${house.clothingSparesSleepers ? 'dry warm clothing, awake or asleep' : 'being up and about† in dry warm clothing'}; a winter bedroll together with a tent, better shelter or a fire${house.clothingSparesSleepers ? '†' : ''}; and a building, deep cave or town†.`,
      'Wet clothing gives no warmth. An hour by a fire or indoors dries it†.',
      ...whenItApplies(house.coldAwake.exposure, house.coldAsleep.exposure),
    ],
  },
  'cold.camp': {
    inForce: ({ house }) => house.coldAsleep.camp,
    tables: nightTables,
    text: (house) => [
      ...(house.shelterSparesNight
        ? [
            'A member who resists cold, or has a winter bedroll together with a tent or a fire, sleeps safely and makes no save†.',
          ]
        : []),
      `${house.shelterSparesNight ? 'For anyone else, a' : 'A'} long rest outdoors ends with one CON save. Success costs nothing†. On a failure the member takes the table’s cold damage for every hour slept, and the weather’s dice ${house.weatherDiceEachHour ? 'for every hour too' : 'once†'}. It comes after the rest has healed them. A rest given up is saved against for its whole hours†.`,
      'Dry warm clothing, a bedroll or a fire each put a member in the second row. The third row takes clothing or a bedroll beside a fire that never went out, or a bedroll in a tent or cave†.',
      'The weather that counts is whichever lasted longest, and the worse of two that tie. A rest is by day only if it spans the whole twilight. Where there is no save, no weather brings one. Hours indoors are not counted†.',
      'The DM can reward a good idea by moving a member to another row or shifting their DC†.',
      ...(house.nightCold.mountain.wind.blizzard.dice === 2
        ? ['A mountain blizzard’s two dice are as the house rule has them, though four were likely meant.']
        : []),
    ],
  },
  'cold.warmth': {
    inForce: usesWarmth,
    tables: warmthTables,
    text: ({ coldAwake, coldAsleep, stormDieEachHour }) => [
      'A member holds one and a half points for each point of CON, and more with fine winter gear such as a fur cloak, though putting it on gives none†.',
      `Each hour outdoors the weather takes its points. Shelter offsets that loss but never turns it into a gain. A fire adds a point for each ${pounds(1)} of wood burned, and fire damage a point for each HP†.`,
      `An hour in a blizzard or ice storm with no more than a windbreak costs another 1d4${stormDieEachHour ? ', every hour' : ', once a storm†'}.`,
      'A loss is doubled without dry warm clothing†, halved by resistance to cold† and removed by immunity†. An hour in town restores everything†.',
      ...whenItApplies(coldAwake.warmth, coldAsleep.warmth),
    ],
  },
  'cold.warmth-zero': {
    inForce: usesWarmth,
    text: () => [
      'At 0 a member moves at half speed and has disadvantage on STR, DEX and CON checks. What they would go on losing comes off their CON†, and their saves and HP maximum fall with it. At CON 0 they die.',
      'Each long rest that ends with some warmth† gives back one point of CON.',
    ],
  },
} satisfies Record<string, RuleText>;
