import { LIMITS } from '../../basics/fields';
import type { RuleText } from './rule-text';
import { coinText } from '../../basics/words';
import { USUAL_WAGE_CP } from '../../towns/wages';

export const GROUPS = {
  'party.groups': {
    text: () => [
      `Any members, animals and vehicles can split off as a named group, up to ${LIMITS.groups} groups†. Each has its own position, course, stores, purse, navigator, camp and rests. All share the clock, calendar and weather.`,
      'Splitting proposes a share by head of tents, bedrolls, food, feed, wood and coins, as far as each side can carry it. A member’s own things go with them.',
      'Groups that are together can join. Joining from afar is the DM’s ruling, and is asked.',
      'A group with nobody left alive ends. Its dead, its animals and its sleds stay at the spot.',
    ],
  },
  'party.hirelings': {
    text: () => [
      `A member with a daily wage is a hireling†. A skilled one asks ${coinText(USUAL_WAGE_CP)}. Their group’s purse pays at each daily meal, wherever they are, and what it cannot pay is owed. The absent and the dead draw nothing.`,
      'They eat, tire and freeze as any member does. The app rolls for them unless the table rolls everything, and players see how they fare but not their numbers.',
      'One who is dismissed is paid what they are owed, and leaves with their own things.',
    ],
  },
} satisfies Record<string, RuleText>;
