import { LIMITS } from '../../basics/fields';
import type { RuleText } from './rule-text';

export const GROUPS = {
  'party.groups': {
    text: () => [
      `Any members, animals and vehicles can split off as a named group, up to ${LIMITS.groups} groups†. Each has its own position, course, stores, purse, navigator, camp and rests. All share the clock, calendar and weather.`,
      'Splitting proposes a share by head of tents, bedrolls, food, feed, wood and coins, as far as each side can carry it. A member’s own things go with them.',
      'Groups that are together can join. Joining from afar is the DM’s ruling, and is asked.',
    ],
  },
} satisfies Record<string, RuleText>;
