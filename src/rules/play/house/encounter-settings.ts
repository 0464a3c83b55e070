import { choice, figure, toggle, type Groups } from './setting';

export const HOW_OFTEN = {
  off: 'Off',
  half: 'Half as often',
  usual: 'One a day',
  twice: 'Twice as often',
};

export const ENCOUNTER_SETTINGS: Groups = {
  Encounters: [
    {
      ...choice('encounters.often', 'Random encounters', Object.entries(HOW_OFTEN)),
      warning: (c) => (c.offerEncounters ? 'They are off until you switch them on, from Travel.' : null),
    },
    toggle(
      'encounters.blizzardDie',
      'The blizzard die',
      'If d20 + 1 beats the roll on a d20 table, the encounter brings a blizzard.',
    ),
    figure('encounters.minutes', 'Minutes that Plan allows for an encounter'),
  ],
};
