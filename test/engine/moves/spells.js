import { READY_MADE_SPELLS } from '../../../src/rules/party/spell-kinds';

/** A spell that someone has, or else one that nobody has. */
function known({ c, id, pick }) {
  const all = c.members.flatMap((one) => one.spells.map(({ name }) => ({ member: one.id, name })));
  return all.length ? pick(all) : { member: id(c.members), name: 'Goodberry' };
}

export default {
  saveSpell: {
    weight: 2,
    input: ({ c, id, pick }) => ({
      ...pick(READY_MADE_SPELLS),
      ...pick([{}, { level: 0 }]),
      member: id(c.members),
      standing: pick([true, false]),
    }),
  },
  removeSpell: { after: ['saveSpell'], input: known },
  orderSpell: {
    after: ['saveSpell'],
    input: (tools) => ({ ...known(tools), standing: tools.pick([true, false]) }),
  },
  castSpell: {
    weight: 2,
    after: ['saveSpell'],
    input: (tools) => ({ ...known(tools), way: tools.pick(['slot', 'ritual', 'free']) }),
  },
};
