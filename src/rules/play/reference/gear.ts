import { catalogueTable } from './tables';
import type { RuleText } from './rule-text';
import { pounds, feet } from '../../basics/words';

export const GEAR = {
  'gear.load': {
    text: (house) => [
      `A member can carry ${pounds(15)} for each point of Strength. With more, they move at ${feet(5)}. A rider weighs their body and all their gear. Food and wood come out of any pack that is with the party.`,
      ...(house.variantEncumbrance
        ? [
            `Past a third of that limit they lose ${feet(10)} of speed. Past two thirds they lose ${feet(20)}, and have disadvantage on STR, DEX and CON rolls.`,
          ]
        : []),
      'Whoever cannot walk is carried with their pack, by the member with most strength to spare unless the DM names another†. So are the dead, until they are put down†.',
      'Every item belongs to a member, the party or a lender, and moving it does not change that. What a member is given is theirs, but for food, wood, tents, bedrolls and rope, which are the party’s†.',
      'When a mount dies, a sled is sold or a member goes absent, you are shown who would take the load, and choose. Nobody is overloaded unless you say so†. An absent member keeps their own things.',
    ],
  },
  'gear.winter': {
    text: () => [
      'Cold weather clothing goes over any armor and includes goggles. The padded sort is also light armor (AC 11 + DEX, disadvantage on Stealth), and the hide sort is medium armor (AC 12 + DEX, up to +2).',
      'Clothing and snowshoes help only the member who holds them. Bedrolls and tents are shared out wherever they are packed; a tent sleeps two†. Prices, and the weights of tents and snowshoes, are the catalogue’s†.',
    ],
    tables: (c) => [catalogueTable(c)],
  },
} satisfies Record<string, RuleText>;
