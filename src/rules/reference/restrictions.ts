import type { RuleText } from './rules';

export const RESTRICTIONS = {
  'supply.restrictions': {
    title: 'Restrictions',
    inForce: ({ house }) => house.restrictions.length > 0,
    text: () => [
      'The DM can ban or change any spell, skill or feature, with a note that says how. None is restricted to begin with†.',
      'The list is on the players’ handout, and giving a boon that is on it brings up the note.',
    ],
  },
} satisfies Record<string, RuleText>;
