import { dc, figure, forEachOf, inRow, toggle } from './declare';
import { amount, whole } from '../../../basics/fields';
import { capitalised } from '../../../basics/words';

export const ANIMALS = {
  Dogs: {
    animals: {
      dogPullsPounds: figure(
        'A dog pulls at full speed, lb',
        100,
        whole(50, 300),
        'The printed rules give both 100 and 150.',
      ),
      sledWeightAlwaysCounts: toggle('The sled’s own weight comes off every team’s load', false),
      runHours: figure('Hours that a team runs before it must rest', 4, whole(1, 24)),
    },
  },
  Axebeaks: {
    'dcs.axebeak': dc('DC to handle an axebeak', 10),
    'dcs.sizeUp': dc('DC to learn its behavior rating', 12),
  },
  Feed: {
    'animals.feedPounds': forEachOf({ dog: 4, axebeak: 8, horse: 30 }, (pounds, eater) =>
      inRow('Feed', capitalised(eater), figure('lb a day', pounds, amount(0.1, 200))),
    ),
  },
};
