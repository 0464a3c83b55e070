import { offersAt } from '../../../src/rules/towns/basket';
import { stabledAt } from '../../../src/rules/towns/leaving';
import { lots, payer, IN_TOWN } from '../move-parts';
import { gained, changeOf, paidIn } from '../ledger';

const here =
  (more = () => ({})) =>
  (tools) => ({ place: tools.g.at ?? tools.id(tools.c.places), ...more(tools) });
const buyer = ({ c, id, pick }) => pick([null, { place: id(c.places), name: 'Oda' }]);
const owing = ({ c, pick }) => pick(Object.keys(c.towns.owedCp)) ?? 'nothing';
const orderOf = ({ before, command }) => before.towns.orders.find(({ id }) => id === command.order);
const improvementOf = ({ before, command }) =>
  before.towns.improvements.find(({ id }) => id === command.improvement);
const stockAt = (c, at) => c.towns.quartermasters.find(({ place }) => place === at)?.stock ?? [];
const lost = (stock) => gained(stock).map(([name, count]) => [name, -count]);
const IN_DEBT = [{ type: 'saveImprovement', costCp: 900_000 }, { type: 'buildImprovement' }];

/** One line of the basket, from a shelf chosen first so that the long ones do not crowd out the rest. */
function line({ c, g, pick }) {
  const place = c.places.find(({ id }) => id === g.at);
  const shelf = pick(['sell', 'sell', 'gear', 'supplies', 'teams', 'animals']);
  const offers = place ? [...offersAt(c, g, place).values()].filter((offer) => offer.shelf === shelf) : [];
  return { offer: pick(offers)?.key ?? 'nothing', count: 1, priceGp: pick([null, null, 0.29]) };
}

function traded({ before, command }) {
  const [kind, ...what] = command.lines[0].offer.split(':');
  if (kind === 'ware') return [[what[0], 1]];
  if (kind === 'sack') return [[what[1], Number(what[0])]];
  return kind === 'sell' && what[0].startsWith('item') ? [changeOf(before, what[0], -1)] : [];
}

function belongings({ c, pick }, place) {
  const item = pick(c.items.filter(({ holder }) => !place || holder === place));
  return {
    items: item ? { [item.id]: Math.min(1, item.count) } : {},
    stable: stabledAt(c, c.groups[0], place)
      .slice(0, pick([0, 1]))
      .map(({ id }) => id),
  };
}

export default {
  trade: {
    weight: 3,
    after: [IN_TOWN],
    input: (tools) => ({ lines: [line(tools)], payer: payer(tools), seat: tools.pick([true, false]) }),
    goods: traded,
    coins: ({ entries }) => paidIn(entries, / sells .* for (.+)/) - paidIn(entries, / buys .* for (.+)/),
  },
  stay: { after: [IN_TOWN], input: ({ pick }) => ({ days: pick([1, 2]) }) },
  leaveHere: { after: [IN_TOWN], input: (tools) => belongings(tools, null) },
  takeBack: { after: ['leaveHere'], input: (tools) => belongings(tools, tools.g.at) },
  saveQuartermaster: {
    input: here((tools) => ({ name: 'Hild', stock: lots(tools) })),
    goods: ({ before, command }) => [...lost(stockAt(before, command.place)), ...gained(command.stock)],
  },
  removeQuartermaster: {
    after: ['saveQuartermaster'],
    input: here(),
    goods: ({ before, command }) => lost(stockAt(before, command.place)),
  },
  setStanding: {
    after: ['saveQuartermaster'],
    input: here(({ pick }) => ({ towards: 'leader', standing: pick([-2, 2]) })),
  },
  requisition: {
    after: [IN_TOWN, 'saveQuartermaster'],
    input: ({ c, id, pick }) => ({ counts: [pick([0.5, 1])], asker: pick([null, id(c.members)]) }),
  },
  returnLoan: { after: ['requisition'], input: ({ c, id }) => ({ loan: id(c.towns.loans) }) },
  writeOffLoan: { after: ['requisition'], input: ({ c, id }) => ({ loan: id(c.towns.loans) }) },
  saveSupplier: {
    input: here(({ c, pick }) => ({
      id: pick([null, ...c.towns.suppliers.map(({ id }) => id)]),
      name: 'Torg',
      trusted: true,
      everyDays: pick([1, 2]),
      staysDays: 1,
      leadDays: 1,
      inDays: pick([null, 0, 1]),
    })),
  },
  saveCraftsman: {
    input: here(({ pick }) => ({
      id: null,
      name: 'Sigrun',
      wageCp: pick([0, 205]),
      hired: pick([true, false]),
    })),
  },
  removeSupplier: { after: ['saveSupplier'], input: ({ c, id }) => ({ supplier: id(c.towns.suppliers) }) },
  removeCraftsman: { after: ['saveCraftsman'], input: ({ c, id }) => ({ craftsman: id(c.towns.craftsmen) }) },
  placeOrder: {
    after: [IN_TOWN, ({ pick }) => ({ type: pick(['saveSupplier', 'saveCraftsman']) })],
    input: (tools) => ({
      from: tools.id([...tools.c.towns.suppliers, ...tools.c.towns.craftsmen]),
      goods: lots(tools),
      costCp: tools.pick([1, 1001]),
      payer: payer(tools),
    }),
    coins: ({ command }) => -command.costCp,
  },
  ruleOnOrder: {
    after: ['placeOrder'],
    input: ({ c, id, pick }) => ({ order: id(c.towns.orders), ruling: pick(['ready', 'refund', 'strike']) }),
    coins: (step) => (step.command.ruling === 'refund' ? orderOf(step).paidCp : 0),
  },
  collectOrder: {
    after: ['placeOrder', { type: 'ruleOnOrder', ruling: 'ready' }],
    input: ({ c, id }) => ({ order: id(c.towns.orders) }),
    goods: (step) => gained(orderOf(step).goods),
    coins: (step) => orderOf(step).refundCp,
  },
  addFind: {
    input: (tools) => ({
      name: 'Idol',
      worthCp: 2500,
      pounds: 2,
      count: tools.pick([1, 3]),
      buyer: buyer(tools),
    }),
    goods: ({ command }) => [[command.name, command.count]],
  },
  setBuyer: { input: (tools) => ({ name: 'Idol', buyer: buyer(tools) }) },
  saveImprovement: {
    input: here((tools) => ({
      id: null,
      name: 'Hut',
      costCp: tools.pick([0, 5003]),
      shelter: tools.pick([null, 'building']),
      haven: tools.pick([true, false]),
      stock: lots(tools),
    })),
  },
  removeImprovement: {
    after: ['saveImprovement'],
    input: ({ c, id }) => ({ improvement: id(c.towns.improvements) }),
  },
  buildImprovement: {
    after: ['saveImprovement'],
    input: (tools) => ({ improvement: tools.id(tools.c.towns.improvements), payer: payer(tools) }),
    goods: (step) => gained(improvementOf(step).stock),
    coins: (step) => -improvementOf(step).costCp,
  },
  payDebt: {
    after: [...IN_DEBT, 'setCoins'],
    input: (tools) => ({ place: owing(tools), payer: payer(tools) }),
  },
  forgiveDebt: {
    after: IN_DEBT,
    input: (tools) => ({ place: owing(tools) }),
    coins: ({ before, command }) => before.towns.owedCp[command.place],
  },
};
