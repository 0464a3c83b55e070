import * as v from 'valibot';
import { command, refuse } from '../command';
import { Id } from '../fields';
import { memberById, travellers } from '../party/members';
import { RATIONS } from '../party/schema';
import { dayOf } from '../time/calendar';
import { serveMeal } from './meal';
import { rollSurvivalDice } from './survival-die';

export const foodCommands = {
  serveMeal: command({
    input: v.object({}),
    label: () => 'Serve the meal',
    run(c, table) {
      if (c.lastMealDay >= dayOf(c.now)) refuse('Today’s meal has been eaten.');
      serveMeal(c, table);
    },
  }),

  setRations: command({
    input: v.object({ member: v.nullable(Id), ration: v.picklist(RATIONS) }),
    label: () => 'Change rations',
    run(c, table, { member: id, ration }) {
      const member = id === null ? null : memberById(c, id);
      const who = member ? [member] : travellers(c);
      for (const one of who) one.ration = ration;
      table.tell?.({
        kind: 'food',
        rule: 'food.rations',
        who,
        text: `${member?.name ?? 'The party'} is put on ${ration === 'none' ? 'no' : ration} rations.`,
      });
    },
  }),

  rollSurvivalDice: command({
    input: v.object({
      members: v.optional(v.pipe(v.array(Id), v.minLength(1, 'Choose at least one member.'))),
    }),
    label: () => 'Roll the Survival Dice',
    run(c, table, { members }) {
      if (c.house.food !== 'survival-die') refuse('This campaign does not use Survival Dice.');
      const named = travellers(c).filter(({ id }) => members?.includes(id) ?? true);
      rollSurvivalDice(c, table, named, 'The DM calls for it.');
    },
  }),

  eatRealFood: command({
    input: v.object({ eat: v.boolean() }),
    label: () => 'Change what the party eats',
    run(c, table, { eat }) {
      c.eatRealFood = eat;
      table.tell?.({
        kind: 'food',
        rule: 'food.survival-die',
        text: `The party ${eat ? 'eats its real food before rolling' : 'keeps its real food, and rolls'} Survival Dice.`,
      });
    },
  }),

  setWater: command({
    input: v.object({ withoutWater: v.boolean() }),
    label: () => 'Change the water',
    run(c, table, { withoutWater }) {
      c.withoutWater = withoutWater;
      table.tell?.({
        kind: 'food',
        rule: 'food.water',
        text: withoutWater ? 'The party has no water.' : 'The party has water again.',
      });
    },
  }),
};
