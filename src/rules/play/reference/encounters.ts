import type { RuleText } from './rule-text';

export const ENCOUNTERS = {
  'encounter.tables': {
    text: () => [
      'What is met is rolled on the table for that region, or else for that terrain†. Dice in a row’s words are rolled too, and a fight has the foes for the party’s average level†.',
      'A row can be limited by day or night, by Severe weather, by whether the party is on the move, to a span of levels, or to once only. A row that does not fit, and a number that no row has, are rolled again†. Rows that share a number come up together†.',
      'A row can lead to another table, or to a scene: an avalanche, hail, thin ice, a kill to butcher, a find, a call for Survival Dice, or an axebeak on the road. One that would lead round in a circle is rolled again†.',
    ],
  },
} satisfies Record<string, RuleText>;
