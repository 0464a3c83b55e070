import { plays2024 } from '../state/house/models';
import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import type { DiceRoll } from '../basics/dice/rolls';
import { Id } from '../basics/fields';
import { afterHunger, daysHungry } from '../food/hunger';
import { recover } from '../party/exhaustion';
import { heal, isDying, maxHpOf } from '../party/hit-points';
import { modifierOf, travellers } from '../party/members';
import { HitDie, type Member } from '../state/party';
import { regainSlots } from '../party/slots';
import { sum } from '../basics/sums';
import { tellGains } from './report';
import type { Gains, Rest } from '../state/rest';
import { noGains, endRests, endRest } from './tally';
import { restsAreCounted, shortRestsLeft } from './limits';
import { refuse } from '../basics/refusal';
import type { Table } from '../state/table';
import { refillAtHaven } from '../map/havens';
import { groupOf, type Group, partyWord } from '../state/group';

/** The sides of each die that each member spends. */
export const HitDiceToSpend = v.record(Id, v.pipe(v.array(HitDie), v.maxLength(30)));
export type HitDiceToSpend = v.InferOutput<typeof HitDiceToSpend>;

export function hitDieRoll(member: Member, sides: number): DiceRoll & { who: Member } {
  const why = 'Each heals its roll plus the CON modifier.';
  return {
    rule: 'rest.short',
    who: member,
    roller: 'player',
    title: 'Hit Die',
    why,
    count: 1,
    sides,
    bonus: modifierOf(member, 'con'),
  };
}

function takeHitDie(member: Member, sides: number): DiceRoll & { who: Member } {
  const pool = member.hitDice.find((one) => one.sides === sides && one.spent < one.total);
  if (!pool) refuse(`${member.name} has no d${sides} left to spend.`);
  pool.spent += 1;
  return hitDieRoll(member, sides);
}

/** Rolls everyone's dice together, adds the healing to their gains, and tells the journal all that each gained. */
export function spendHitDice(
  c: Campaign,
  table: Table,
  gainsOf: ReadonlyMap<Member, Gains>,
  spending: HitDiceToSpend,
): void {
  const results = table.roll(
    [...gainsOf.keys()].flatMap((member) =>
      (spending[member.id] ?? []).map((sides) => takeHitDie(member, sides)),
    ),
  );
  for (const [member, gains] of gainsOf) {
    const own = results.filter((result) => result.asked.who === member);
    const rolled = sum(own, (result) => Math.max(plays2024(c) ? 1 : 0, result.total));
    const missing = maxHpOf(c, member) - member.hp;
    gains.hp = heal(c, table, member, afterHunger(c, daysHungry(c, member), rolled));
    gains.hpWithheld = Math.min(rolled, missing) - gains.hp;
    gains.hitDiceSpent = own.length;
    tellGains(
      c,
      table,
      member,
      gains,
      own.map((result) => result.record),
    );
  }
}

/** Where rests are counted, a member spends one only if they are listed in `spending`, even with no dice. */
function takesPart(c: Campaign, member: Member, spending: HitDiceToSpend): boolean {
  if (isDying(member)) return false;
  if (!restsAreCounted(c, groupOf(c, member))) return true;
  if (!spending[member.id] || !shortRestsLeft(c, member)) return false;
  member.shortRestsSpent += 1;
  return true;
}

export function shortRestGains(
  c: Campaign,
  g: Group,
  table: Table,
  rest: Rest,
  spending: HitDiceToSpend,
): Map<Member, Gains> {
  refillAtHaven(c, g, table);
  const gainsOf = new Map(travellers(c, g).map((member) => [member, noGains(c, rest, member)]));
  const resting = new Map([...gainsOf].filter(([member]) => takesPart(c, member, spending)));
  // Hit Dice come before recovery, but a short rest never lifts the level that halves the HP maximum, so the order cannot show.
  for (const [member, gains] of resting) {
    if (!gains.savedAgainstCold) recover(c, member, 'short');
    if (member.pactSlots) gains.slots = regainSlots([member.pactSlots]);
    Object.assign(gains, { plan: 'spend', exhaustionAfter: member.exhaustion.length });
  }
  spendHitDice(c, table, resting, spending);
  return gainsOf;
}

export function finishShortRest(c: Campaign, g: Group, table: Table, spending: HitDiceToSpend): void {
  table.tell?.({
    kind: 'rest',
    rule: 'rest.short',
    to: 'all',
    text: `The ${partyWord(c, g)} finishes a short rest.`,
  });
  endRests(c, g, table, (group, rest) =>
    endRest(c, group, rest, 'short', [...shortRestGains(c, group, table, rest, spending).values()]),
  );
}
