import { sum } from '../../src/rules/basics/sums';

/*
 * Goods and coins neither appear nor vanish, but for what a step accounts for. A recipe says so with:
 *
 * - `goods(step)`: a list of `[name, change in count]`; or ANY, for a command that works out what to give.
 * - `coins(step)`: the change in coppers, where a debt counts against the party.
 * - `eats`: it may use up stores, as any step may in which time passes.
 *
 * A step is `{ before, command, campaign, entries }`.
 */

export const ANY = () => null;

const COPPERS = { pp: 1000, gp: 100, sp: 10, cp: 1 };
const USED_UP = /food|firewood|offal|hay|meal|game/;
const GATHERING = /^camp\.(firewood|forage|fishing)/;

export const worth = (coins) => sum(Object.keys(COPPERS), (coin) => coins[coin] * COPPERS[coin]);
export const gained = (lots) => lots.map(({ ware, count }) => [ware.name, count]);

/** Left without a change, the whole stack goes. */
export function changeOf(c, id, change) {
  const { name, count } = c.items.find((item) => item.id === id);
  return [name, change ?? -count];
}

/** The coppers that the journal names in the first group of `pattern`, up to the sentence's end. */
export function paidIn(entries, pattern) {
  const said = entries.map(({ text }) => pattern.exec(text)?.[1].split(/[.:]/)[0] ?? '').join(' ');
  return sum(
    [...said.matchAll(/([\d,]+) ([pgsc]p)/g)],
    ([, count, coin]) => count.replaceAll(',', '') * COPPERS[coin],
  );
}

function wealthOf(c) {
  const purses = [...c.groups.map(({ purse }) => purse), ...c.members.map(({ coins }) => coins)];
  const debts = [...Object.values(c.towns.owedCp), ...c.members.map(({ wagesOwedCp }) => wagesOwedCp)];
  return sum(purses, worth) - sum(debts, (cp) => cp);
}

function lotsOf(c) {
  return [
    ...c.items.map((item) => ({ ware: item, count: item.count })),
    ...c.towns.quartermasters.flatMap(({ stock }) => stock),
  ];
}

/** The load of an animal or vehicle that has left the campaign, where the journal says that nobody took it. */
function isAbandoned({ before, campaign, entries }, name) {
  const holders = [...campaign.members, ...campaign.animals, ...campaign.vehicles, ...campaign.places].map(
    ({ id }) => id,
  );
  return (
    entries.some(({ details }) => details.some((line) => line.startsWith('Gone for good'))) &&
    before.items.some((item) => item.name === name && !holders.includes(item.holder))
  );
}

function strayGoods(step, { goods = () => [], eats = false }) {
  const { before, campaign, entries } = step;
  const accounted = goods(step);
  const changes = new Map();
  const add = (list, sign) =>
    list.forEach(([name, count]) => changes.set(name, (changes.get(name) ?? 0) + sign * count));
  add(gained(lotsOf(campaign)), 1);
  add(gained(lotsOf(before)), -1);
  add(accounted ?? [], -1);
  const isStore = (name) =>
    [before, campaign]
      .flatMap(lotsOf)
      .some(({ ware }) => ware.name === name && USED_UP.test(ware.countsAs.join()));
  const mayFall = (name) =>
    ((eats || campaign.now !== before.now) && isStore(name)) || isAbandoned(step, name);
  const mayRise = (name) => !accounted || (isStore(name) && entries.some(({ rule }) => GATHERING.test(rule)));
  return [...changes].filter(
    ([name, change]) => Math.abs(change) > 1e-4 && !(change < 0 ? mayFall : mayRise)(name),
  );
}

/** What came or went in a step that neither its recipe nor the passing of time explains. */
export function unaccounted(step, recipe) {
  const expected =
    (recipe.coins?.(step) ?? 0) -
    paidIn(step.entries, /^(?:The day at .* costs|The fare is|.*’s wage for the day is) (.+)/);
  const coppers = wealthOf(step.campaign) - wealthOf(step.before) - expected;
  return [...strayGoods(step, recipe), ...(coppers ? [['coppers', coppers]] : [])];
}
