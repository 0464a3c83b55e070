import { counted, feet } from '../../basics/words';
import { ROWS_RESTED } from '../../encounters/tables';
import { HOW_OFTEN } from '../../state/house/settings/encounters';
import type { RuleText } from './rule-text';

export const ENCOUNTERS = {
  'encounter.check': {
    text: (house) => [
      'Each group rolls a d8 for each day, in secret and at least a day ahead†. On 1–4 there is one encounter: in the morning (from 06:00), afternoon, evening or night (from 00:00). On 5–6 there are two, each timed by a d4, and on 7–8 there is none. Each falls at a random minute of its six hours.',
      `None happens in a town or haven or on any passage but a caravan, and on a road only half do†. At half as often a coin decides each, and at twice as often there is a second d8†. This campaign’s setting: ${HOW_OFTEN[house.encounters.often].toLowerCase()}.`,
      'They have dice of their own, so no other roll changes them. The DM can move, drop or add one, or call one now. One that the DM has placed happens wherever the group then is†.',
      `The blizzard die is ${house.encounters.blizzardDie ? 'on' : 'off'}. With it, a second d20 + 1 goes beside the roll on a d20 table. If that is higher, playing the encounter brings a blizzard of 2d4 hours.`,
    ],
  },
  'encounter.tables': {
    text: () => [
      'What is met is rolled on the table for that region, or else for that terrain†. Dice in a row’s words are rolled too, and a fight has the foes for the party’s average level†.',
      'A row can be limited by day or night, by Severe weather, by whether the party is on the move, to a span of levels, or to once only. A row that does not fit, and a number that no row has, are rolled again†. Rows that share a number come up together†.',
      `A starter table passes over the last ${ROWS_RESTED} rows that you played, skipped or rolled again, unless no other fits or you rolled the number yourself†.`,
      'A row can lead to another table, or to a scene: an avalanche, hail, thin ice, a kill to butcher, a find, a call for Survival Dice, or an axebeak on the road. One that would lead round in a circle is rolled again†.',
    ],
  },
  'encounter.meeting': {
    text: (house) => [
      'The clock stops at the encounter’s minute†. One that falls in a short rest, a fight or a hazard waits for its end, and none falls in a winter challenge†.',
      `It is 6d6 × ${feet(10)} away, or 4d10 × ${feet(10)} in the mountains, and no further than can be seen: ${feet(30)} in a blizzard, and ${feet(60)} in the dark†.`,
      'In a long rest only the watch is awake. Passive Perception is 10 and the Perception bonus, with 5 more for advantage and 5 less for disadvantage, as from exhaustion or a blizzard without goggles. Darkvision is left to the DM.',
      'The DM plays it, skips it, rolls again, or puts it off for an hour†. Playing it interrupts a rest. On thin ice, each member who fails a DEX save falls in†.',
      `The forecast counts encounters and allows ${counted(house.encounters.minutes, 'minute')} for each, but fights none. Travel’s arrival time leaves them out.`,
    ],
  },
} satisfies Record<string, RuleText>;
