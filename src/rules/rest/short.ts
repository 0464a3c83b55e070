import * as v from 'valibot';
import type { Campaign } from '../campaign';
import { refuse } from '../command';
import type { DiceRoll, Table } from '../dice/table';
import { Id } from '../fields';
import { afterHunger, daysHungry } from '../food/hunger';
import { recover } from '../party/exhaustion';
import { heal, isDying, maxHpOf } from '../party/hit-points';
import { modifierOf, travellers } from '../party/members';
import { HitDie, type Member } from '../party/schema';
import { regainSlots } from '../party/slots';
import { sum } from '../sums';
import { passAllOf } from '../time/pass-time';
import { tellGains } from './report';
import { SHORT_REST, type Gains, type Rest } from './schema';
import { beginRest, endRest, noGains } from './tally';
import { refillAtHaven, restsAreCounted, shortRestsLeft } from './limits';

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
    const rolled = sum(own, (result) => Math.max(0, result.total));
    const missing = maxHpOf(c, member) - member.hp;
    gains.hp = heal(c, table, member, afterHunger(daysHungry(c, member), rolled));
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
  if (!restsAreCounted(c)) return true;
  if (!spending[member.id] || !shortRestsLeft(c, member)) return false;
  member.shortRestsSpent += 1;
  return true;
}

export function shortRestGains(
  c: Campaign,
  table: Table,
  rest: Rest,
  spending: HitDiceToSpend,
): Map<Member, Gains> {
  refillAtHaven(c, table);
  const gainsOf = new Map(travellers(c).map((member) => [member, noGains(rest, member)]));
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

export function shortRest(c: Campaign, table: Table, spending: HitDiceToSpend): void {
  const rest = beginRest(c, 'short');
  passAllOf(c, table, SHORT_REST, 'short-rest');
  table.tell?.({ kind: 'rest', rule: 'rest.short', text: 'The party finishes a short rest.' });
  endRest(c, rest, 'short', [...shortRestGains(c, table, rest, spending).values()]);
}
