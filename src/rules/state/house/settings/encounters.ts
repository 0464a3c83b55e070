import { choice, figure, addedLater, toggle } from './declare';
import { whole } from '../../../basics/fields';

export const HOW_OFTEN = {
  off: 'Off',
  half: 'Half as often',
  usual: 'One a day',
  twice: 'Twice as often',
};
export const ENCOUNTER_RATES = Object.keys(HOW_OFTEN) as (keyof typeof HOW_OFTEN)[];

export const ENCOUNTERS = {
  Encounters: {
    encounters: addedLater({
      often: choice(
        'Random encounters',
        'usual',
        ENCOUNTER_RATES.map((rate) => [rate, HOW_OFTEN[rate]] as const),
      ),
      blizzardDie: toggle(
        'The blizzard die',
        false,
        'If d20 + 1 beats the roll on a d20 table, the encounter brings a blizzard.',
      ),
      minutes: figure('Minutes that Plan allows for an encounter', 30, whole(0, 480)),
    }),
  },
};
