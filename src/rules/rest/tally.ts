import { isTrouble } from '../camp/fire';
import { isCovered, isIndoors } from '../state/camp';
import type { Campaign } from '../state/campaign';
import { hungerShare } from '../food/hunger';
import { travellers } from '../party/members';
import { twilightBetween } from '../weather/light';
import type { Member } from '../state/party';
import type { Activity } from '../state/doings';
import type { TimedRule } from '../state/timed-rule';
import { weatherOfRest } from '../cold/night';
import { type Gains, type Rest, type RestReport, lengthOfRest } from '../state/rest';
import { plannedRota, watchNow, keptAlikeUntil } from './watch';
import { isDying } from '../party/hit-points';
import { lostOf, withItsLost, type Group } from '../state/group';
import { type Table, together } from '../state/table';
import { isSnug, type Conditions } from '../state/conditions';

export function beginRest(c: Campaign, g: Group, kind: Rest['kind']): Rest {
  const fire = { minutes: 0, woodBurned: 0, trouble: null };
  return (g.rest = {
    kind,
    from: c.now,
    minutes: 0,
    twilightMinutes: 0,
    down: travellers(c, g)
      .filter(({ hp }) => !hp)
      .map(({ id }) => id),
    rota: [...plannedRota(c, g)],
    weatherMinutes: {},
    fire,
    members: {},
  });
}

/** Someone who joined partway faces the cold for their own hours, but has not had the rest. Nor has anyone who began it at 0 HP, or is still dying. */
export function restedThroughout(rest: Rest, member: Member): boolean {
  return (
    !isDying(member) && !rest.down.includes(member.id) && rest.members[member.id]?.minutes === rest.minutes
  );
}

export function endRest(c: Campaign, g: Group, rest: Rest, kind: RestReport['kind'], gains: Gains[]): void {
  g.lastRest = {
    kind,
    from: rest.from,
    to: c.now,
    weather: weatherOfRest(rest),
    fire: rest.fire,
    gains,
    story: kind === 'given-up' ? null : g.story,
  };
  if (kind !== 'given-up') g.story = null;
  g.rest = null;
}

export function noGains(c: Campaign, rest: Rest, member: Member): Gains {
  const level = member.exhaustion.length;
  const savedAgainstCold = rest.members[member.id]?.savedAgainstCold ?? false;
  return {
    member: member.id,
    plan: 'sleep',
    peace: null,
    complication: null,
    con: 0,
    hp: 0,
    hpWithheld: 0,
    hungerShare: hungerShare(c, member.daysWithoutFood),
    hitDice: 0,
    hitDiceSpent: 0,
    slots: 0,
    exhaustionBefore: level,
    exhaustionAfter: level,
    savedAgainstCold,
    coldDamage: null,
  };
}

function isResting(activity: Activity): boolean {
  return activity === 'long-rest' || activity === 'short-rest';
}

/** Minutes into the rest. Who is awake bears on a sleeper who is not snug, and whether anyone is bears on the fire. */
function nextWatchThatMatters(c: Campaign, g: Group, { fuel, spots }: Conditions): number | undefined {
  if (!spots.every(isSnug)) return watchNow(c, g)?.to;
  return fuel.poundsAnHour > 0 ? keptAlikeUntil(c, g) : lengthOfRest(g.rest);
}

/** Keeps the record of a rest that its end is judged by. Time spent on an interruption does not count. */
export const resting: TimedRule = {
  inPlay: (_, g, activity) => isResting(activity) || g.rest?.kind === 'short',
  dueIn(c, g, conditions) {
    if (!g.rest || conditions.activity !== 'long-rest') return Infinity;
    const end = nextWatchThatMatters(c, g, conditions);
    return end !== undefined && end > g.rest.minutes ? end - g.rest.minutes : Infinity;
  },
  pass(c, g, _, { weather, fire, fuel, spots }, minutes) {
    const { now, house } = c;
    const { rest } = g;
    if (!rest) return;
    rest.minutes += minutes;
    rest.twilightMinutes += twilightBetween(c, now - minutes, now);
    rest.weatherMinutes[weather] = (rest.weatherMinutes[weather] ?? 0) + minutes;
    if (fire === 'burning' || fire === 'magic') rest.fire.minutes += minutes;
    if (fire === 'burning' && house.countFirewood) rest.fire.woodBurned += minutes * fuel.poundsAnHour;
    if (isTrouble(fire)) rest.fire.trouble ??= { at: now - minutes, kind: fire };

    for (const { member, shelter, bedroll, byFire } of spots) {
      const night = (rest.members[member.id] ??= {
        minutes: 0,
        outdoorMinutes: 0,
        bedroll: true,
        covered: true,
        byFire: true,
        savedAgainstCold: false,
      });
      night.minutes += minutes;
      if (isIndoors(shelter)) continue;
      night.outdoorMinutes += minutes;
      night.bedroll &&= bedroll;
      night.covered &&= isCovered(shelter);
      night.byFire &&= byFire;
    }
  },
};

/** Ends the rest of a group and of its lost, with one report for all. */
export function endRests(c: Campaign, g: Group, table: Table, end: (group: Group, rest: Rest) => void): void {
  const lost = lostOf(c, g);
  together(table, withItsLost(c, g), (group) => group.rest && end(group, group.rest));
  if (!lost?.lastRest) return;
  g.lastRest?.gains.push(...lost.lastRest.gains);
  lost.lastRest = null;
}
