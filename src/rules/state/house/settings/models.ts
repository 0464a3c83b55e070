import { choice, toggle } from './declare';

/** The rows in which the presets differ. */
export const MODELS = {
  'Cold while awake': {
    'coldAwake.exposure': toggle('Hourly cold saves while awake', true),
    'coldAwake.warmth': toggle('Warmth points while awake', false),
  },
  'Cold during a long rest': {
    'coldAsleep.exposure': toggle('Hourly cold saves during a long rest', false),
    'coldAsleep.camp': toggle('One save against the night', true),
    'coldAsleep.warmth': toggle('Warmth points during a long rest', false),
  },
  'Supplies and distance': {
    food: choice('Food', 'pounds', [
      ['pounds', 'By weight'],
      ['survival-die', 'Survival Dice'],
    ]),
    countFirewood: toggle('Firewood is counted', true),
    packs: toggle('Survival Packs', false, 'A pack holds uses, which turn into gear when it is needed.'),
    distance: choice('Distance', 'speed', [
      ['speed', 'By speed'],
      ['daily', 'Rolled each day'],
    ]),
  },
  Rests: {
    'rests.limits': toggle('Limited rests', false, 'Only so many between one haven and the next.'),
    'rests.comfort': toggle('Seeking comfort', false, 'A WIS save in place of spending a long rest.'),
    'rests.stories': toggle('Fireside stories', false, 'A story heals those who hear it.'),
  },
};
