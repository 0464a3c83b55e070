import * as v from 'valibot';
import { canFeedDogsLate, feedDogsLate, unfedDogs } from '../../animals/feeding';
import { refuse } from '../../basics/refusal';
import { command } from '../../state/command';
import { whyDogsAreSpent } from '../day/march';
import { leadTheDogs } from '../day/spent-dogs';

/** The ways out for a team that gets nothing from rest. */
export const dogCommands = {
  feedTheDogs: command({
    input: v.object({}),
    label: () => 'Feed the dogs',
    run(c, g, table) {
      if (!unfedDogs(c, g).length) refuse('No dog has missed its feed.');
      if (!canFeedDogsLate(c, g)) refuse('There is too little for a full feed.');
      feedDogsLate(c, g, table);
    },
  }),

  leadTheDogs: command({
    input: v.object({}),
    label: () => 'Lead the dogs on foot',
    run(c, g, table) {
      if (!whyDogsAreSpent(c, g)) refuse('The dogs can still be driven.');
      leadTheDogs(c, g, table);
    },
  }),
};
