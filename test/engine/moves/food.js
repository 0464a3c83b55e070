import { switchOn } from '../move-parts';

export default {
  serveMeal: { eats: true },
  setRations: {
    input: ({ c, id, pick }) => ({ member: id(c.members), ration: pick(['full', 'half', 'none']) }),
  },
  setWater: { input: ({ pick }) => ({ withoutWater: pick([true, false]) }) },
  rollSurvivalDice: { after: [switchOn('food', 'survival-die')] },
  eatRealFood: { input: ({ pick }) => ({ eat: pick([true, false]) }) },
};
