import { ANY, worth } from '../ledger';

const hireling = ({ c, id }) => ({ member: id(c.members.filter(({ wageCp }) => wageCp !== null)) });

export default {
  hireGuide: {
    input: ({ c, pick }) => ({
      name: `Guide ${c.nextId}`,
      wageCp: pick([0, 200, 100_000]),
      survival: 4,
      ownKit: pick([true, false]),
    }),
    goods: ANY,
  },
  payWages: {
    after: [
      { type: 'hireGuide', wageCp: 100_000 },
      { type: 'serveMeal' },
      { type: 'setCoins', member: null, coins: { pp: 0, gp: 5, sp: 0, cp: 0 } },
    ],
    input: ({ c, id }) => ({ member: id(c.members.filter(({ wagesOwedCp }) => wagesOwedCp)) }),
  },
  dismissHireling: {
    after: ['hireGuide'],
    input: hireling,
    goods: ({ before, campaign, command }) =>
      before.items
        .filter(({ id, owner }) => owner === command.member && !campaign.items.some((item) => item.id === id))
        .map(({ name, count }) => [name, -count]),
    coins: ({ before, command }) => -worth(before.members.find(({ id }) => id === command.member).coins),
  },
};
