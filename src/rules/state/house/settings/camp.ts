import { size, choice, dc, figure, addedLater, price, toggle, when } from './declare';
import { amount, whole } from '../../../basics/fields';

export const CAMP = {
  Meals: {
    driedPoundsADay: size('Dried food a day', 2, 'pounds', amount, 0.1, 50),
    freshPoundsADay: size('Fresh food a day', 3, 'pounds', amount, 0.1, 50),
    ...when(
      { food: 'pounds' },
      {
        hunger: addedLater(
          choice('Hunger', 'house', [
            ['house', 'Also slows healing'],
            ['srd', 'As in the SRD'],
          ]),
        ),
        hungerFromFirstDay: when({ hunger: 'house' }, toggle('Hunger exhausts from the first day', false)),
      },
    ),
    dieStepCp: when({ food: 'survival-die' }, price('A step of a Survival Die, gp', 2)),
  },
  'Camp jobs': {
    'dcs.firewood': when({ countFirewood: true }, dc('Firewood DC', 10)),
    'dcs.forage': dc('Foraging DC', 20),
    'dcs.fishing': dc('DC to hook a trout', 15),
    'dcs.fishingSave': dc('DC not to be pulled in', 10),
  },
};

export const REST = {
  Exhaustion: {
    ladder: choice('Exhaustion ladder', '2014', [
      ['2014', '2014: six effects'],
      ['2024', '2024: −2 a level'],
    ]),
    recovery: choice('Rests clear', 'all', [
      ['all', 'All that they can'],
      ['one-level', 'A level a long rest'],
    ]),
  },
  'Limits and comfort': {
    shortRests: when({ 'rests.limits': true }, figure('Short rests between long ones', 3, whole(0, 20))),
    dcs: when(
      { 'rests.comfort': true },
      { peace: dc('DC for full comfort', 17), uneasyPeace: dc('DC for comfort with a complication', 10) },
    ),
  },
};
