import { ofMember, switchOn, toMember } from '../move-parts';

export default {
  fallIntoWater: { input: ({ c, id }) => ({ members: [id(c.members)] }), then: ['climbOut'] },
  climbOut: { after: ['fallIntoWater'], input: ({ c, id }) => ({ members: [id(c.members)] }) },
  warmUp: {
    after: [switchOn('coldAwake.warmth'), toMember({ type: 'setCounters', warmth: 0.5 })],
    input: ({ pick }) => ({ byFire: pick([true, false]) }),
  },
  takeFireDamage: { input: ofMember(({ pick }) => ({ damage: pick([2, 40]) })) },
};
