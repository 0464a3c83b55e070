import { isTrouble } from '../camp/fire';
import { isCovered, isIndoors } from '../camp/schema';
import type { Campaign } from '../campaign';
import { hungerShare } from '../food/hunger';
import { travellers } from '../party/members';
import { twilightBetween } from '../time/light';
import type { Member } from '../party/schema';
import type { Activity } from '../time/schema';
import type { TimedRule } from '../time/timed-rule';
import { weatherOfRest } from '../cold/night';
import type { Gains, Rest, RestReport } from './schema';
import { plannedRota, watchNow } from './watch';
import { isDying } from '../party/hit-points';

export function beginRest(c: Campaign, kind: Rest['kind']): Rest {
  const fire = { minutes: 0, woodBurned: 0, trouble: null };
  return (c.rest = {
    kind,
    from: c.now,
    minutes: 0,
    twilightMinutes: 0,
    down: travellers(c).flatMap(({ id, hp }) => (hp ? [] : id)),
    rota: [...plannedRota(c)],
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

export function endRest(c: Campaign, rest: Rest, kind: RestReport['kind'], gains: Gains[]): void {
  c.lastRest = {
    kind,
    from: rest.from,
    to: c.now,
    weather: weatherOfRest(rest),
    fire: rest.fire,
    gains,
    story: kind === 'given-up' ? null : c.story,
  };
  if (kind !== 'given-up') c.story = null;
  c.rest = null;
}

export function noGains(rest: Rest, member: Member): Gains {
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
    hungerShare: hungerShare(member.daysWithoutFood),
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

/** Keeps the record of a rest that its end is judged by. Time spent on an interruption does not count. */
export const resting: TimedRule = {
  inPlay: (_, activity) => isResting(activity),
  dueIn: (c, { activity }) =>
    c.rest && activity === 'long-rest' ? (watchNow(c)?.to ?? Infinity) - c.rest.minutes : Infinity,
  pass(c, _, { weather, fire, fuel, spots }, minutes) {
    const { rest, now, house } = c;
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
