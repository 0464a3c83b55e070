import { miles } from '../../basics/words';
import { PASSING_MILES } from '../../events/passing';
import type { RuleText } from './rule-text';

export const EVENTS = {
  'event.dates': {
    text: () => [
      'An event falls on a date, a while from now, every so many days, at a festival, or at a chosen hour on the day of each new or full moon†. The moon is new half a cycle after it is full.',
      'Travel, halts, the evening, a long rest and a stay in town all stop at its minute. A fight or a short rest is finished first. Setting the clock plays none, and lists those that it passes over.',
      'One that names a place is a deadline, which Travel and Plan hold against the arrival. Players see the name and time of a public event, and nothing of a secret one. Its notes are always the DM’s.',
    ],
  },
  'event.timetables': {
    text: () => [
      'Something that moves by itself has a list of stops, each with the time to get there and the time spent there†. Weather and ground do not slow it. A delay puts back all that it has still to do, and a new route replaces the stops to come.',
      `Each destination says how the party’s arrival, by the usual routine, stands to its visits there. To arrive as it leaves is too late. Being at a place together stops the clock, also when a start in the past or a change of yours puts them there. So does its passing within ${miles(PASSING_MILES)} on the way†, in the minute when it is nearest.`,
      'Players see where a public one is, but not where it is bound, and nothing of a secret one.',
    ],
  },
} satisfies Record<string, RuleText>;
