import { plays2024 } from '../state/house/models';
import type { Campaign } from '../state/campaign';
import type { TestResult } from '../basics/dice/rolls';
import { afterHunger, daysHungry } from '../food/hunger';
import { recover } from '../party/exhaustion';
import { heal, maxHpOf } from '../party/hit-points';
import { isFrozen, travellers } from '../party/members';
import type { Member } from '../state/party';
import { regainSlots, slotPools } from '../party/slots';
import { sum } from '../basics/sums';
import { comfortSave, peaceOf, pickComplications, regainHalfOfSlots } from './comfort';
import { planOf, restsAreCounted } from './limits';
import { tellGains } from './report';
import type { Gains, Rest } from '../state/rest';
import { noGains, restedThroughout } from './tally';
import type { Table } from '../state/table';
import { refillAtHaven, refillRests } from '../map/havens';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

/** Half of all their Hit Dice and at least one, the largest first; where rests are limited, or in 2024, all of them. */
function regainHitDice(c: Campaign, member: Member): number {
  if (!member.hitDice.some((pool) => pool.spent)) return 0;
  const all = sum(member.hitDice, (pool) => pool.total);
  const allowed = c.house.rests.limits || plays2024(c) ? all : Math.max(1, Math.floor(all / 2));
  let left = allowed;
  for (const pool of member.hitDice.toSorted((a, b) => b.sides - a.sides)) {
    const regained = Math.min(left, pool.spent);
    pool.spent -= regained;
    left -= regained;
  }
  return allowed - left;
}

function benefit(c: Campaign, table: Table, member: Member, gains: Gains): void {
  if (!gains.savedAgainstCold) recover(c, member, 'long');
  gains.exhaustionAfter = member.exhaustion.length;
  gains.con = member.conLost && !isFrozen(c, member) ? 1 : 0;
  member.conLost -= gains.con;
  const missing = maxHpOf(c, member) - member.hp;
  gains.hp = heal(c, table, member, afterHunger(c, daysHungry(c, member), missing));
  gains.hpWithheld = missing - gains.hp;
  gains.slots = regainSlots(slotPools(member));
  gains.hitDice = regainHitDice(c, member);
}

const PEACE_NEWS = {
  found: 'finds peace, and has all their rests again',
  uneasy: 'finds an uneasy peace',
  none: 'finds no peace',
};

function seekComfort(c: Campaign, table: Table, member: Member, gains: Gains, result: TestResult): void {
  const peace = (gains.peace = peaceOf(c, result));
  table.tell?.({
    kind: 'rest',
    rule: 'rest.comfort',
    who: [member],
    rolls: [result.record],
    to: 'all',
    text: say`${member} ${PEACE_NEWS[peace]}.`,
  });
  if (peace === 'none') gains.slots = regainHalfOfSlots(member);
  else benefit(c, table, member, gains);
  if (peace === 'found') refillRests(member);
}

/** What each member gets from a finished long rest, by whether they spent one, sought comfort or only slept. */
export function longRestGains(c: Campaign, g: Group, table: Table, rest: Rest): Map<Member, Gains> {
  refillAtHaven(c, g, table);
  const gainsOf = new Map<Member, Gains>();
  const seekers: Member[] = [];
  for (const member of travellers(c, g)) {
    const gains = noGains(c, rest, member);
    if (restedThroughout(rest, member)) gains.plan = planOf(c, member);
    if (gains.plan === 'comfort') seekers.push(member);
    gainsOf.set(member, gains);
  }
  const saves = table.test(seekers.map((member) => comfortSave(c, member)));

  for (const [member, gains] of gainsOf) {
    const result = saves.find(({ asked }) => asked.who === member);
    if (result) seekComfort(c, table, member, gains, result);
    else if (gains.plan === 'spend') {
      if (restsAreCounted(c, g)) {
        member.longRestsSpent += 1;
        member.shortRestsSpent = 0;
      }
      benefit(c, table, member, gains);
    }
    member.restPlan = null;
    tellGains(c, table, member, gains);
  }
  if (!seekers.length) return gainsOf;
  const picked = pickComplications(
    c,
    table,
    seekers.filter((member) => gainsOf.get(member)?.peace !== 'found'),
  );
  for (const [member, gains] of gainsOf) gains.complication = picked.get(member) ?? null;
  return gainsOf;
}
