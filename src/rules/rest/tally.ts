import { isTrouble } from '../camp/fire';
import { isCovered, isIndoors } from '../camp/schema';
import type { Campaign } from '../campaign';
import type { Member } from '../party/schema';
import type { Activity } from '../time/schema';
import type { TimedRule } from '../time/timed-rule';
import { weatherOfRest } from '../cold/night';
import type { Gains, Rest, RestReport } from './schema';
import { plannedRota, watchNow } from './watch';

export function beginRest(c: Campaign, kind: Rest['kind']): Rest {
  const fire = { minutes: 0, woodBurned: 0, trouble: null };
  return (c.rest = {
    kind,
    from: c.now,
    minutes: 0,
    rota: [...plannedRota(c)],
    weatherMinutes: {},
    fire,
    members: {},
  });
}

/** Someone who joined partway faces the cold for their own hours, but has not had the rest. */
export function restedThroughout(rest: Rest, member: Member): boolean {
  return rest.members[member.id]?.minutes === rest.minutes;
}

export function endRest(c: Campaign, rest: Rest, kind: RestReport['kind'], gains: Gains[]): void {
  c.lastRest = {
    kind,
    from: rest.from,
    to: c.now,
    weather: weatherOfRest(rest),
    fire: rest.fire,
    gains,
    story: null,
  };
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
  pass({ rest, now, camp, house }, _, { weather, fire, spots }, minutes) {
    if (!rest) return;
    rest.minutes += minutes;
    rest.weatherMinutes[weather] = (rest.weatherMinutes[weather] ?? 0) + minutes;
    if (fire === 'burning' || fire === 'magic') rest.fire.minutes += minutes;
    if (fire === 'burning' && house.countFirewood) rest.fire.woodBurned += minutes * camp.fire.poundsAnHour;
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
