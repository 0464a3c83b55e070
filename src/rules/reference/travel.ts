import { mph } from '../words';
import type { RuleText } from './rules';

export const TRAVEL = {
  'travel.speed': {
    title: 'Pace',
    text: ({ speeds: { foot, snowshoes } }) => [
      `On foot†: ${mph(foot.road)} by road, ${mph(foot.tundra)} over tundra and ${mph(foot.mountain)} in the mountains. On snowshoes†: ${mph(snowshoes.road)}, ${mph(snowshoes.tundra)} and ${mph(snowshoes.mountain)}.`,
      'A walker at half their usual speed makes half that pace†, and the party keeps to its slowest.',
    ],
  },
  'travel.mountain': {
    title: 'Mountain paths',
    text: ({ dcs }) => [
      `After each hour in the mountains the navigator makes a DC ${dcs.mountain} Survival check. Failing it means a dead end, and the ground gained in that hour is given back†. In a blizzard, the blizzard’s check stands for both†.`,
    ],
  },
  'travel.blizzard': {
    title: 'Travel in a blizzard',
    text: ({ dcs }) => [
      `After each hour the DM secretly rolls the navigator’s Survival against DC ${dcs.blizzard}. A failure wastes the hour. On ${dcs.separation} or less† one other member, at random, also strays, unless the party is roped or hand-to-shoulder. Hand-to-shoulder costs the slowest walker 5 ft of speed.`,
      `The party gets nowhere until they are found. Each hour the navigator and the stray both try a DC ${dcs.search} Survival check, and either success is enough. Meanwhile the stray has their own pack and nothing else†.`,
    ],
  },
  'travel.forced-march': {
    title: 'Forced march',
    text: (house) => [
      house.forcedMarch
        ? `Eight hours on foot between sleeps are free. The ninth calls for a DC ${house.dcs.forcedMarch + 1} CON save, the tenth DC ${house.dcs.forcedMarch + 2}, and so on; each failure is a level of exhaustion. Six hours of a long rest count as sleep†.`
        : 'Switched off in this campaign: nobody saves for walking more than eight hours.',
    ],
  },
  'travel.roads': {
    title: 'Roads and routes',
    text: () => [
      'A journey is made of legs, each so many miles of road, tundra or mountain. The Ten-Towns roads are reckoned at 1.5 miles to each published hour of walking†.',
      'The party reaches a place at the very minute, once any navigation check for that last part of an hour has been made†.',
    ],
  },
} satisfies Record<string, RuleText>;
