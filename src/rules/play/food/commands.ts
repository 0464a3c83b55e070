import * as v from 'valibot';
import { command } from '../../state/command';
import { Id } from '../../basics/fields';
import { memberById, travellers, everyoneWith } from '../../party/members';
import { RATIONS } from '../../state/party';
import { dayOf } from '../../basics/calendar';
import { rollSurvivalDice } from '../../food/survival-die';
import { refuse } from '../../basics/refusal';
import { serveMeal } from '../time/mealtime';
import { together } from '../../state/table';
import { withItsLost, partyWord } from '../../state/group';
import { say } from '../../basics/sentences';

export const foodCommands = {
  serveMeal: command({
    input: v.object({}),
    label: () => 'Serve the meal',
    run(c, g, table) {
      if (g.lastMealDay >= dayOf(c.now)) refuse('Today’s meal has been eaten.');
      together(table, withItsLost(c, g), (group) => serveMeal(c, group, table));
    },
  }),

  setRations: command({
    input: v.object({ member: v.nullable(Id), ration: v.picklist(RATIONS) }),
    label: () => 'Change rations',
    run(c, g, table, { member: id, ration }) {
      const member = id === null ? null : memberById(c, id);
      const who = member ? [member] : everyoneWith(c, g);
      for (const one of who) one.ration = ration;
      table.tell?.({
        kind: 'food',
        rule: 'food.rations',
        who,
        to: 'all',
        text: say`${member ?? `The ${partyWord(c, g)}`} is put on ${ration === 'none' ? 'no' : ration} rations.`,
      });
    },
  }),

  rollSurvivalDice: command({
    input: v.object({
      members: v.optional(v.pipe(v.array(Id), v.minLength(1, 'Choose at least one member.'))),
    }),
    label: () => 'Roll the Survival Dice',
    run(c, g, table, { members }) {
      if (c.house.food !== 'survival-die') refuse('This campaign does not use Survival Dice.');
      together(table, withItsLost(c, g), (group) => {
        const named = travellers(c, group).filter(({ id }) => members?.includes(id) ?? true);
        rollSurvivalDice(c, group, table, named, 'The DM calls for it.');
      });
    },
  }),

  eatRealFood: command({
    input: v.object({ eat: v.boolean() }),
    label: (c, g) => `Change what the ${partyWord(c, g)} eats`,
    run(c, g, table, { eat }) {
      g.eatRealFood = eat;
      table.tell?.({
        kind: 'food',
        rule: 'food.survival-die',
        to: 'all',
        text: `The ${partyWord(c, g)} ${eat ? 'eats its real food before rolling' : 'keeps its real food, and rolls'} Survival Dice.`,
      });
    },
  }),

  setWater: command({
    input: v.object({ withoutWater: v.boolean() }),
    label: () => 'Change the water',
    run(c, g, table, { withoutWater }) {
      g.withoutWater = withoutWater;
      table.tell?.({
        kind: 'food',
        rule: 'food.water',
        to: 'all',
        weight: 'notable',
        text: withoutWater
          ? `The ${partyWord(c, g)} has no water.`
          : `The ${partyWord(c, g)} has water again.`,
      });
    },
  }),
};
