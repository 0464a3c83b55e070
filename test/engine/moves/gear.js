import { ofMember, stable, ware, coins, switchOn } from '../move-parts';
import { ANY, worth, gained, changeOf, paidIn } from '../ledger';

const PACKS = switchOn('packs');

export default {
  addItem: {
    input: ({ c, id, pick }) => ({
      holder: pick([id(c.members), id(c.members), null]),
      ware: pick(c.house.catalogue.slice(0, 11)),
      count: pick([0.5, 1, 7]),
    }),
    goods: ({ command }) => gained([command]),
  },
  editItem: {
    input: ({ c, id, pick }) => ({
      item: id(c.items),
      ware: ware({ c, pick }),
      count: pick([0.5, 3]),
      owner: pick([null, id(c.members)]),
    }),
    goods: ({ before, command }) => [changeOf(before, command.item), ...gained([command])],
  },
  moveItem: {
    weight: 2,
    input: ({ c, id, pick }) => ({
      item: id(c.items),
      count: pick([0.3, 1]),
      to: id([...c.members, ...stable(c), c.places[0]]),
    }),
  },
  removeItem: {
    input: ({ c, id }) => ({ item: id(c.items), count: 1 }),
    goods: ({ before, command }) => [changeOf(before, command.item, -command.count)],
  },
  setCoins: {
    input: ({ c, id, pick }) => ({ member: pick([null, id(c.members)]), coins: coins(pick) }),
    coins: ({ before, command, g = before.groups[0] }) =>
      worth(command.coins) - worth(before.members.find(({ id }) => id === command.member)?.coins ?? g.purse),
  },
  outfit: {
    input: ({ pick }) => ({ foodDays: pick([1, 3]), pay: pick([true, false]) }),
    goods: ANY,
    coins: ({ entries }) => -paidIn(entries, /winter, for (.+)/),
  },
  drawFromPack: {
    after: [PACKS],
    input: ofMember(({ c, pick }) => ({ item: pick(c.house.packItems).name })),
    goods: ({ before, command }) =>
      gained(before.house.packItems.filter(({ name }) => name === command.item)),
  },
  drawAnything: {
    after: [PACKS],
    input: ofMember((tools) => ({ ware: ware(tools) })),
    goods: ({ command }) => gained([{ ware: command.ware, count: 1 }]),
  },
  drawComponents: { after: [PACKS], input: ofMember() },
  setComponents: { input: ({ pick }) => ({ gp: pick([0, 50]) }) },
  payForSpell: { after: [PACKS], input: ofMember(() => ({ spell: 'Goodberry' })) },
};
