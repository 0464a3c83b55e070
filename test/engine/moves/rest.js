import { ofMember, switchOn, toMember } from '../move-parts';

const STORIES = switchOn('rests.stories');
const WOKEN = { type: 'longRest', interruptAfter: 200 };

export default {
  shortRest: { weight: 2, input: ({ c, id, pick }) => ({ hitDice: { [id(c.members)]: pick([[], [8]]) } }) },
  spendAnotherHitDie: {
    after: [toMember({ type: 'setCondition', hp: 1 }), 'shortRest'],
    input: ofMember(() => ({ sides: 8 })),
  },
  longRest: {
    weight: 16,
    input: ({ pick }) => pick([{}, {}, { interruptAfter: 45 }, { interruptAfter: 200 }]),
  },
  waitToWake: { after: [toMember({ type: 'setCondition', hp: 0 }), 'stabilise'] },
  giveUpRest: { after: [WOKEN], input: ({ pick }) => ({ asShortRest: pick([null, {}]) }) },
  planRest: {
    weight: 2,
    input: ofMember(({ pick }) => ({ plan: pick(['comfort', 'comfort', 'sleep', 'spend']) })),
  },
  tellStory: { after: [STORIES, 'makeCamp'], input: ({ c, id }) => ({ teller: id(c.members) }) },
  formBond: {
    after: ['tellStory', 'longRest'],
    input: ({ c, id }) => ({ listener: id(c.members.toReversed()), bond: 'A debt.' }),
  },
  setRota: { input: ({ c, id }) => ({ rota: [id(c.members), null, id(c.members)] }) },
  ruleOnNight: {
    input: ({ c, id, pick }) => ({
      rulings: { [id(c.members)]: { rows: pick([-1, 0, 1]), dc: pick([0, 3]) } },
      countsAs: pick([null, 'day', 'night']),
    }),
  },
};
