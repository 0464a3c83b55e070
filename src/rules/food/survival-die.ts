import type { Campaign } from '../campaign';
import { stopClock, type Table } from '../dice/table';
import { CRUMB, draw } from '../gear/items';
import { poundsHeld } from '../gear/stock';
import type { Band } from '../party/boons';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import { SURVIVAL_DICE, type Member } from '../party/schema';
import { clamp } from '../sums';
import { names } from '../words';
import { eatWell } from './hunger';
import { eatFromStores, foodDays } from './rations';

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
    text: `${member.name} is out of supplies, and reaches ${nextLevel(member)}.`,
  });
  stopClock(table, `${member.name} is out of supplies.`);
  gainExhaustion(c, table, member, 'hunger');
}

export function rollSurvivalDice(c: Campaign, table: Table, members: readonly Member[], why: string): void {
  const rolls = members
    .filter((member) => member.survivalDie && !member.dead)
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
    const text = `${who.name}’s Survival Die ${falls ? `steps down from d${sides} to ${dieText(sides > 4 ? sides - 2 : 0)}` : `holds at d${sides}`}.`;
    table.tell?.({
      kind: 'food',
      rule: 'food.survival-die',
      who: [who],
      rolls: [record],
      details: [why],
      text,
    });
    if (falls) stepDown(c, table, who);
  }
}

/** Pack meals are always eaten, and other real food if the party chooses. The emptiest are served first. */
export function fedByRealFood(c: Campaign, band: Band, eaters: readonly Member[]): Member[] {
  const days = c.eatRealFood
    ? foodDays(c, band.holders)
    : poundsHeld(c, band.holders, 'pack-meal') / c.house.driedPoundsADay;
  return eaters.toSorted((a, b) => a.survivalDie - b.survivalDie).slice(0, Math.floor(days + CRUMB));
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
  if (friend) rollSurvivalDice(c, table, [friend], `${friend.name} shares with ${member.name}.`);
  return !!friend;
}

/** The day's meal for those whom no boon or inn has fed. */
export function eatByDice(c: Campaign, table: Table, band: Band, eaters: readonly Member[]): void {
  const fed = fedByRealFood(c, band, eaters);
  const fromPacks =
    draw(c, band.holders, 'pack-meal', fed.length * c.house.driedPoundsADay) / c.house.driedPoundsADay;
  eatFromStores(c, band.holders, fed.length - fromPacks);
  if (fed.length)
    table.tell?.({
      kind: 'food',
      rule: 'food.survival-die',
      who: fed,
      text: `Real food spares ${names(fed)} the Survival Die.`,
    });

  const rest = eaters.filter((member) => !fed.includes(member));
  const empty = rest.filter((member) => !member.survivalDie);
  rollSurvivalDice(c, table, rest, 'The day’s meal.');
  for (const member of [...fed, ...rest.filter((one) => one.survivalDie)]) eatWell(table, member);
  for (const member of empty) {
    if (beg(c, table, band, member)) eatWell(table, member);
    else {
      table.tell?.({
        kind: 'food',
        rule: 'food.survival-die',
        who: [member],
        text: `${member.name} goes hungry and reaches ${nextLevel(member)}.`,
      });
      gainExhaustion(c, table, member, 'hunger');
    }
  }
}
