import { size, choice, dc, figure, forEachOf, inRow, addedLater, toggle, when } from './declare';
import { amount, whole } from '../../../basics/fields';
import { capitalised } from '../../../basics/words';

export const ANIMALS = {
  Dogs: {
    animals: {
      dogPullsPounds: size(
        'A dog pulls at full speed',
        100,
        'pounds',
        whole,
        50,
        500,
        'The house rules give both 100 and 150, and the adventure 360.',
      ),
      sledPounds: addedLater(size('A dogsled weighs', 100, 'pounds', whole, 0, 1000)),
      sledWeightAlwaysCounts: toggle('The sled’s own weight comes off every team’s load', false),
      loneDogPulls: addedLater(toggle('A lone dog can take a load', false)),
      mushersNeedTraining: addedLater(toggle('A musher needs Animal Handling', true)),
      sledSpaceCounts: addedLater(toggle('A sled has only so much room', true)),
      runHours: figure('Hours that a team runs before it must rest', 4, whole(1, 24)),
      fatigue: addedLater(
        choice('A team that is pushed', 'house', [
          ['house', 'Loses a dog an hour'],
          ['adventure', 'Is only exhausted'],
        ]),
      ),
    },
  },
  Axebeaks: {
    'animals.tempers': addedLater(toggle('Axebeaks have tempers, and stop to greet each other', true)),
    dcs: when(
      { 'animals.tempers': true },
      { axebeak: dc('DC to handle an axebeak', 10), sizeUp: dc('DC to learn its behavior rating', 12) },
    ),
  },
  Feed: {
    'animals.feedPounds': forEachOf({ dog: 4, axebeak: 8, horse: 30 }, (pounds, eater) =>
      inRow('Feed', capitalised(eater), size('Each day', pounds, 'pounds', amount, 0.1, 200)),
    ),
  },
};
