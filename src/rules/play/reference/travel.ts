import { diceText } from '../../basics/dice/rolls';
import { rollsDistance } from '../../state/house/models';
import { speedTable } from './tables';
import type { RuleText } from './rule-text';
import { feet, mph, miles } from '../../basics/words';

export const TRAVEL = {
  'travel.speed': {
    tables: (c) => [speedTable(c)],
    text: ({ animals }, c) => [
      'The party keeps to its slowest walker, mount or vehicle. A walker at half their usual speed makes half their pace†, and anyone who cannot walk is carried as load.',
      `Off the road, the usual walking paces are the adventure’s. ${animals.slowSleds ? 'So is a dogsled’s, and an axebeak keeps to the same†. The rest of the table is ours†.' : 'The house rules give a pace only for the largest dog teams and for sleds in the mountains, so the rest of the table is ours†.'}${rollsDistance(c) ? ' Walkers roll for each day’s distance instead.' : ''}`,
    ],
  },
  'travel.mountain': {
    text: ({ dcs, mountainAvalanches }) => [
      `After each hour in the mountains the navigator makes a DC ${dcs.mountain} Survival check. Failing it means a dead end, and the ground gained in the mountains in that hour is lost†. A stretch of mountain that ends sooner is checked as it ends†. In a blizzard, the blizzard’s check stands for both†.`,
      ...(mountainAvalanches
        ? ['Failing by 5 or more also stops the clock, and the DM can start an avalanche.']
        : []),
    ],
  },
  'travel.blizzard': {
    text: ({ dcs }) => [
      `After each hour the DM secretly rolls the navigator’s Survival against DC ${dcs.blizzard}. A failure wastes the hour. On ${dcs.separation} or less† one other member, at random, also strays, unless the party is roped or hand-to-shoulder. Hand-to-shoulder is for a party all on foot†, and costs the slowest walker ${feet(5)} of speed.`,
      'A sled or mount strays with everyone on it, though never the navigator’s own†.',
      `The party gets nowhere until they are found. Each hour the navigator and the stray both try a DC ${dcs.search} Survival check, and either success is enough. Meanwhile the stray has only what they, and their sled or mount, carry†.`,
      'If every searcher dies, the lost go on as the party. The dead stay where they fell, with their animals and sleds†.',
    ],
  },
  'travel.forced-march': {
    inForce: ({ house }) => house.forcedMarch,
    text: ({ dcs }) => [
      `Eight hours on foot between sleeps are free. The ninth calls for a DC ${dcs.forcedMarch + 1} CON save, the tenth DC ${dcs.forcedMarch + 2}, and so on; each failure is a level of exhaustion. Six hours of a long rest count as sleep†.`,
    ],
  },
  'travel.flight': {
    text: () => [
      'A flier with no seat matches whatever pace the others set, and weighs on no sled†. One who is given a seat rides in it. Exhaustion and encumbrance slow wings as they do legs, and nobody flies with more than they can carry†.',
      `With no walker, animal or vehicle to wait for, the party makes ${mph(1)} for each ${feet(10)} of its lowest fly speed. It heads straight for its goal and meets no impasse in the mountains†.`,
      'Hours on the wing count towards a forced march, and hours of magical flight do not†. A blizzard or ice storm brings down all but magical fliers, unharmed, to walk or wait it out†.',
    ],
  },
  'travel.passage': {
    text: () => [
      `A leg by ferry, boat, caravan or portal takes a set time, or goes at a set speed†. In the SRD a keelboat makes ${mph(1)}, a rowboat ${mph(1.5)}, a sailing ship ${mph(2)} and a longship ${mph(3)}.`,
      'One fare covers the whole party, and comes from the purse on boarding; what the purse lacks is owed†. Turning back in mid-passage costs nothing more†.',
      'Time aboard is no part of the day’s march. There are no navigation checks, and the animals rest. The passage goes on while the party halts or sleeps, and nobody can gather, forage or build on the way†.',
      'A sheltered passage is as good as a building. On any other the cold is as it is on the trail, and tents can be pitched aboard†.',
    ],
  },
  'travel.roads': {
    text: () => [
      `A journey is made of legs, each a length of road, tundra or mountain. The Ten-Towns roads are reckoned at ${miles(1.5)} to each published hour of walking†.`,
      'The party reaches a place at the very minute, once any navigation check for that last part of an hour has been made†.',
    ],
  },
  'map.ground': {
    text: () => [
      'Every place, group and cache has a position. A route is as long as its legs say, however it is drawn. Open country has the terrain of the region drawn there, and is otherwise tundra†.',
      'The way offered to a place or a spot is the quickest mix of routes and open country at the party’s own paces. A place that is known only by typed legs is reached by those legs, until the DM puts it on the map†.',
      'A terrain of the DM’s own is travelled as road, tundra or mountain, and can have its own DCs for wood and forage. A secret place is kept from the players until they reach it†.',
    ],
  },
  'map.picture': {
    text: () => [
      'The DM can lay a picture under the map. Two points and the distance between them give its scale, and so do two places pinned to it. Moving a place changes no stated length, of a route or of a journey under way†.',
      'Players see the picture only if the DM shares it, and only the places that are not secret. In a blizzard they see the party where it believes it is†.',
    ],
  },
  'travel.daily': {
    inForce: rollsDistance,
    text: ({ dailyDistance: { dice, weather } }) => [
      `Each day ${diceText(dice)} gives the distance of 8 hours on foot, at ${miles(1)} a point and with snowshoes taken for granted†. Every hour covers an eighth, times ${weather.calm} in a calm, ${weather.blowing} in blowing winds, ${weather.howling} in howling winds and ${weather.blizzard} in a blizzard†. Mountains halve it†.`,
      'Sleds and mounts keep their own pace, times the same figure for the weather, and are never slower than the walkers†.',
    ],
  },
} satisfies Record<string, RuleText>;
