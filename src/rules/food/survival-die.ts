import type { Campaign } from '../state/campaign';
import { CRUMB, itemById, removeItem } from '../gear/items';
import { ownerOf } from '../gear/owners';
import type { Item } from '../state/gear';
import { stacksOf } from '../gear/stock';
import { bandOf } from '../party/bands';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import { SURVIVAL_DICE, type Member } from '../state/party';
import { clamp } from '../basics/sums';
import { eatWell } from './hunger';
import { eatFromStores, storeDays } from './rations';
import { stopClock, type Table } from '../state/table';
import type { Band } from '../state/conditions';
import { groupOf, type Group } from '../state/group';
import { say } from '../basics/sentences';
import { audienceFor } from '../party/members';

export function dieText(sides: number): string {
  return sides ? `d${sides}` : 'empty';
}

/** Steps that their die could still rise. */
export function stepsMissing(member: Member): number {
  return SURVIVAL_DICE.length - 1 - SURVIVAL_DICE.indexOf(member.survivalDie);
}

export function stepDie(member: Member, steps: number): void {
  member.survivalDie =
    SURVIVAL_DICE[clamp(SURVIVAL_DICE.indexOf(member.survivalDie) + steps, 0, SURVIVAL_DICE.length - 1)] ?? 0;
}

/** The highest face on which their die steps down. */
export function stepsDownOn(member: Member): number {
  return member.companion.trim() ? 3 : 2;
}

/** How many rolls their die lasts on average. */
export function rollsLeft(member: Member): number {
  return SURVIVAL_DICE.reduce<number>(
    (rolls, sides) => rolls + (sides <= member.survivalDie ? sides / stepsDownOn(member) : 0),
    0,
  );
}

export function stepDown(c: Campaign, table: Table, member: Member): void {
  stepDie(member, -1);
  if (member.survivalDie) return;
  table.tell?.({
    kind: 'food',
    rule: 'food.survival-die',
    who: [member],
    to: 'all',
    weight: 'notable',
    text: say`${member} is out of supplies, and reaches ${nextLevel(member)}.`,
  });
  stopClock(table, 'supplies', `${member.name} is out of supplies.`);
  gainExhaustion(c, table, member, 'hunger');
}

/** Who has a meal from a pack at hand: each their own, and any that is the party's goes to the emptiest. */
function packMeals(c: Campaign, g: Group, members: readonly Member[]): Map<Member, Item> {
  const meals = new Map<Member, Item>();
  const band = bandOf(c, g);
  const stacks = stacksOf(c, band.holders, 'pack-meal');
  if (!stacks.length) return meals;
  const eaters = members
    .filter((member) => band.members.includes(member))
    .sort((a, b) => a.survivalDie - b.survivalDie);
  stacks.sort((a, b) => Number(!ownerOf(c, a)) - Number(!ownerOf(c, b)));
  for (const meal of stacks) {
    const owner = ownerOf(c, meal);
    const waiting = eaters.filter((member) => !meals.has(member) && (!owner || owner === member.id));
    for (const member of waiting.slice(0, Math.floor(meal.count + CRUMB))) meals.set(member, meal);
  }
  return meals;
}

/** Gives those who ate one. */
function eatPackMeals(c: Campaign, g: Group, table: Table, members: readonly Member[]): Member[] {
  const meals = packMeals(c, g, members);
  if (!meals.size) return [];
  for (const meal of meals.values()) removeItem(c, itemById(c, meal.id), 1);
  const who = [...meals.keys()];
  table.tell?.({
    kind: 'food',
    rule: 'food.survival-die',
    who,
    to: 'all',
    text: say`A meal from a pack spares ${who} the Survival Die.`,
  });
  return who;
}

export function rollSurvivalDice(
  c: Campaign,
  g: Group,
  table: Table,
  members: readonly Member[],
  why: string,
): void {
  const due = members.filter((member) => member.survivalDie && !member.dead);
  const spared = eatPackMeals(c, g, table, due);
  const rolls = due
    .filter((member) => !spared.includes(member))
    .map(
      (who) =>
        ({
          rule: 'food.survival-die',
          who,
          roller: 'player',
          title: 'Survival Die',
          why,
          note: `Steps down on ${stepsDownOn(who)} or less`,
          count: 1,
          sides: who.survivalDie,
          bonus: 0,
        }) as const,
    );
  for (const { asked, total, record } of table.roll(rolls)) {
    const { who, sides } = asked;
    const falls = total <= stepsDownOn(who);
    table.tell?.({
      kind: 'food',
      rule: 'food.survival-die',
      who: [who],
      rolls: [record],
      details: [why],
      to: audienceFor(who),
      text: say`${who}’s Survival Die ${falls ? `steps down from d${sides} to ${dieText(sides > 4 ? sides - 2 : 0)}` : `holds at d${sides}`}.`,
    });
    if (falls) stepDown(c, table, who);
  }
}

/** Real food is eaten if the party chooses, and the emptiest are served first. */
function fedFromStores(c: Campaign, g: Group, band: Band, eaters: readonly Member[]): Member[] {
  const days = g.eatRealFood ? Math.floor(storeDays(c, band.holders) + CRUMB) : 0;
  return days ? eaters.toSorted((a, b) => a.survivalDie - b.survivalDie).slice(0, days) : [];
}

/** Those who will not roll at the meal. A meal from a pack is always eaten. */
export function fedByRealFood(c: Campaign, g: Group, band: Band, eaters: readonly Member[]): Member[] {
  const byPack = [...packMeals(c, g, eaters).keys()];
  return [
    ...byPack,
    ...fedFromStores(
      c,
      g,
      band,
      eaters.filter((member) => !byPack.includes(member)),
    ),
  ];
}

/** A friend who shares rolls their own die once more. */
function beg(c: Campaign, table: Table, band: Band, member: Member): boolean {
  const friends = band.members
    .filter((friend) => friend.survivalDie && !friend.dead)
    .sort((a, b) => b.survivalDie - a.survivalDie);
  const choices = [
    ...friends.map(({ id, name, survivalDie }) => ({ value: id, label: `${name} shares (d${survivalDie})` })),
    { value: 'nobody', label: 'Nobody shares' },
  ];
  const why = 'A friend can feed them today by rolling their own Survival Die once more.';
  const [decided] = table.decide([
    { rule: 'food.survival-die', who: member, title: 'Nothing left to eat', why, choices },
  ]);
  const friend = friends.find(({ id }) => id === decided?.choice);
  if (friend)
    rollSurvivalDice(c, groupOf(c, member), table, [friend], `${friend.name} shares with ${member.name}.`);
  return !!friend;
}

/** Gives those who ate any. */
function eatRealFood(c: Campaign, g: Group, table: Table, band: Band, eaters: readonly Member[]): Member[] {
  const fed = fedByRealFood(c, g, band, eaters);
  if (!fed.length) return fed;
  const byPack = eatPackMeals(c, g, table, eaters);
  const byStores = fed.filter((member) => !byPack.includes(member));
  eatFromStores(c, band.holders, byStores.length);
  if (byStores.length)
    table.tell?.({
      kind: 'food',
      rule: 'food.survival-die',
      who: byStores,
      to: 'all',
      text: say`Real food spares ${byStores} the Survival Die.`,
    });
  return fed;
}

/** The day's meal for those whom no boon or inn has fed. */
export function eatByDice(c: Campaign, g: Group, table: Table, band: Band, eaters: readonly Member[]): void {
  const fed = eatRealFood(c, g, table, band, eaters);

  const rest = eaters.filter((member) => !fed.includes(member));
  const empty = rest.filter((member) => !member.survivalDie);
  rollSurvivalDice(c, g, table, rest, 'The day’s meal.');
  for (const member of [...fed, ...rest.filter((one) => one.survivalDie)]) eatWell(table, member);
  for (const member of empty) {
    if (beg(c, table, band, member)) eatWell(table, member);
    else {
      table.tell?.({
        kind: 'food',
        rule: 'food.survival-die',
        who: [member],
        to: 'all',
        weight: 'notable',
        beat: { plight: 'starving' },
        text: say`${member} goes hungry and reaches ${nextLevel(member)}.`,
      });
      gainExhaustion(c, table, member, 'hunger');
    }
  }
}
