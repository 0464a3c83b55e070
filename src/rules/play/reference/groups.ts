import { LIMITS } from '../../basics/fields';
import type { RuleText } from './rule-text';
import { coinText, miles } from '../../basics/words';
import { USUAL_WAGE_CP } from '../../towns/wages';
import { WITHIN_HAIL } from '../../map/apart';
import { OUT_OF_TOUCH } from '../../travel/crossing';

export const GROUPS = {
  'party.groups': {
    text: () => [
      `Any members, animals and vehicles can split off as a named group, up to ${LIMITS.groups} groups†. Each has its own position, course, stores, purse, navigator, camp and rests. All share the clock, calendar and weather.`,
      'Splitting proposes a share by head of tents, bedrolls, food, feed, wood and coins, as far as each side can carry it. A member’s own things go with them.',
      'Time passed for one group passes for all. The others follow their standing order by the day’s routine†: they travel on, through any place on the way that has no notes, or they stay, at the inn or in camp. A group with no course stays, and a new course is an order to travel. The DM can take any group in hand at any minute.',
      'What stops the clock for one group stops it for all, and the rolls of one minute are asked together. A blizzard does not stop it for a group that is staying put. A hazard, a waiting encounter, or someone dying or in the water holds the clock for every group.',
      `Groups meet at a place, or in the minute when they are nearest, if they pass within ${miles(WITHIN_HAIL)}†. That stops the clock once, until they have been ${miles(OUT_OF_TOUCH)} apart.`,
      'A boon of the whole party feeds, warms, shelters or guides only the group that it was given to, or that stayed when others split off. A craftsman is paid in the same way†.',
      'Groups that are together can join. They go back to the seats, teams, packing and watches that they had before the split, as far as those are still there and do not slow them†. Joining from afar is the DM’s ruling, and is asked.',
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
