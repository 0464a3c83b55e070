import { isCovered, isIndoors, type Shelter } from '../state/camp';
import type { Campaign } from '../state/campaign';
import { warmthBonusOn } from '../gear/stock';
import type { Part } from '../basics/journal';
import { boonFor, coldBoon } from '../party/boons';
import { capHp, die } from '../party/hit-points';
import { scoreOf, ownWarmth, audienceFor } from '../party/members';
import { WARMTH_POINT, type Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import type { Activity } from '../state/doings';
import type { TimedRule } from '../state/timed-rule';
import { isSevere, WEATHER_NAMES, type Weather } from '../state/weather';
import { number } from '../basics/words';
import { isWarmlyDressed } from './wet';
import { stopClock, type Table } from '../state/table';
import type { Conditions, Spot } from '../state/conditions';
import { say } from '../basics/sentences';
import { withFigures } from '../party/figures';

export function warmthApplies({ house }: Campaign, activity: Activity): boolean {
  return activity === 'long-rest' ? house.coldAsleep.warmth : house.coldAwake.warmth;
}

/** In points. It follows the CON on the sheet, not a lowered score. */
export function maxWarmth(c: Campaign, member: Member): number {
  return ownWarmth(member.scores.con) + warmthBonusOn(c, member.id);
}

/** In points. Taking off a cloak lowers the maximum at once, and the warmth with it. */
export function warmthOf(c: Campaign, member: Member): number {
  return Math.min(member.warmth / WARMTH_POINT, maxWarmth(c, member));
}

/** The share of any loss that a member's boons let through. */
function shareFelt(c: Campaign, member: Member): number {
  if (!c.boons.length || !coldBoon(c, member)) return 1;
  return boonFor(c, member, 'cold-immunity') ? 0 : 1 / 2;
}

function lossFactor(c: Campaign, member: Member): number {
  return (isWarmlyDressed(c, member) ? 1 : 2) * shareFelt(c, member);
}

function shelterWarmth({ house }: Campaign, shelter: Shelter): number {
  if (shelter === 'open') return 0;
  if (isIndoors(shelter)) return Infinity;
  const listed: Partial<Record<Shelter, number>> = house.warmth.shelter;
  return listed[shelter] ?? 0;
}

/** In points, before any fire. */
export function hourlyLoss(
  c: Campaign,
  { member, shelter }: Pick<Spot, 'member' | 'shelter'>,
  weather: Weather,
): number {
  const loss = Math.max(0, -c.house.warmth.weather[weather] - shelterWarmth(c, shelter));
  return loss && loss * lossFactor(c, member);
}

export interface WarmthTerm extends Part {
  source: 'weather' | 'shelter' | 'wood' | 'other';
}

/** A member's change in points an hour. Shelter only lessens the loss, and only fire gives warmth back. */
function hourlyChange(c: Campaign, spot: Spot, { weather, fuel }: Conditions, terms?: WarmthTerm[]): number {
  const { member, shelter, byFire } = spot;
  if (shelter === 'town') {
    terms?.push({ source: 'weather', label: 'town', value: maxWarmth(c, member) });
    return maxWarmth(c, member);
  }
  const wood = byFire ? fuel.poundsAnHour : 0;
  if (terms) {
    const chill = c.house.warmth.weather[weather];
    const sheltered = Math.min(-chill, shelterWarmth(c, shelter));
    const bare = isWarmlyDressed(c, member) ? 0 : chill + sheltered;
    const spared = (chill + sheltered + bare) * (shareFelt(c, member) - 1);
    terms.push({ source: 'weather', label: WEATHER_NAMES[weather].toLowerCase(), value: chill });
    if (sheltered) terms.push({ source: 'shelter', label: 'shelter', value: sheltered });
    if (bare) terms.push({ source: 'other', label: 'no dry clothing', value: bare });
    if (spared) terms.push({ source: 'other', label: coldBoon(c, member)?.name ?? '', value: spared });
    if (byFire) terms.push({ source: 'wood', label: 'wood', value: wood });
  }
  return wood - hourlyLoss(c, spot, weather);
}

/** The terms that add up to a member's change in points an hour. */
export function warmthTerms(c: Campaign, spot: Spot, conditions: Conditions): WarmthTerm[] {
  const terms: WarmthTerm[] = [];
  hourlyChange(c, spot, conditions, terms);
  return terms;
}

/** In 120ths of a point a minute, which is a whole number for any rate in half points an hour. */
function rateOf(c: Campaign, spot: Spot, conditions: Conditions): number {
  return (spot.warming ??= (hourlyChange(c, spot, conditions) * WARMTH_POINT) / HOUR);
}

/** Whether the storm stands to take an extra 1d4 from them. */
export function isStormLashed(
  c: Campaign,
  { member, shelter }: Spot,
  { weather }: Pick<Conditions, 'weather'>,
): boolean {
  if (!isSevere(weather) || isCovered(shelter) || !shareFelt(c, member)) return false;
  return c.house.stormDieEachHour || !c.sky.lashed.includes(member.id);
}

function loseCon(c: Campaign, table: Table, member: Member, points: number): void {
  const lost = Math.min(points, scoreOf(member, 'con'));
  member.conLost += lost;
  table.harmed?.(member, 'freezing', lost);
  capHp(c, member);
  table.tell?.({
    kind: 'cold',
    rule: 'cold.warmth-zero',
    who: [member],
    to: audienceFor(member),
    weight: 'notable',
    text: say`${member} is freezing, and their CON falls to ${scoreOf(member, 'con')}.`,
  });
  if (scoreOf(member, 'con') <= 0) die(table, member, 'of the cold');
}

/** `change` is in 120ths of a point. What is lost below 0 comes off CON, a whole point at a time. */
export function changeWarmth(c: Campaign, table: Table, member: Member, change: number): void {
  if (member.dead) return;
  const most = maxWarmth(c, member) * WARMTH_POINT;
  const before = Math.min(member.warmth, most);
  member.warmth = Math.max(0, Math.min(most, before + change));
  if (member.warmth > 0) {
    member.frostbite = 0;
    return;
  }
  if (before > 0) {
    table.tell?.({
      kind: 'cold',
      rule: 'cold.warmth-zero',
      who: [member],
      to: 'all',
      weight: 'notable',
      text: say`${member} has no warmth left.`,
    });
    stopClock(table, 'danger', `${member.name} has no warmth left.`);
  }
  const owed = member.frostbite - (before + change);
  member.frostbite = owed % WARMTH_POINT;
  if (owed >= WARMTH_POINT) loseCon(c, table, member, Math.floor(owed / WARMTH_POINT));
}

function rollStormLoss(c: Campaign, table: Table, lashed: Member[]): void {
  const why = `Severe weather with no shelter costs this much more warmth, ${c.house.stormDieEachHour ? 'each hour' : 'once a storm'}.`;
  if (!c.house.stormDieEachHour) c.sky.lashed = [...c.sky.lashed, ...lashed.map(({ id }) => id)];
  const rolls = lashed.map(
    (who) =>
      ({
        rule: 'cold.warmth',
        who,
        roller: 'dm',
        title: 'Warmth lost to the storm',
        why,
        count: 1,
        sides: 4,
        bonus: 0,
      }) as const,
  );
  for (const { asked, total, record } of table.roll(rolls)) {
    const { who } = asked;
    const lost = total * lossFactor(c, who);
    const details =
      lost === total
        ? []
        : [lost > total ? 'Doubled without dry warm clothing.' : `Halved by ${coldBoon(c, who)?.name}.`];
    table.tell?.({
      kind: 'cold',
      rule: 'cold.warmth',
      who: [who],
      rolls: [record],
      to: 'all',
      ...withFigures(
        who,
        say`${who} loses ${number(lost)} more warmth to the storm.`,
        say`${who} is chilled by the storm.`,
        details,
      ),
    });
    changeWarmth(c, table, who, -lost * WARMTH_POINT);
  }
}

/** In 120ths of a point: the warmth that is left, or with none, the loss that will cost a point of CON. */
function toNextHarm(c: Campaign, member: Member): number {
  return Math.round(warmthOf(c, member) * WARMTH_POINT) || WARMTH_POINT - member.frostbite;
}

export const warmth: TimedRule = {
  inPlay: (c, _g, activity) => warmthApplies(c, activity),
  dueIn(c, _, conditions) {
    let soonest = Infinity;
    for (const spot of conditions.spots) {
      const { member } = spot;
      const rate = rateOf(c, spot, conditions);
      if (rate < 0) soonest = Math.min(soonest, Math.ceil(toNextHarm(c, member) / -rate));
      // Thawing changes their speed from its first minute.
      if (rate > 0 && member.warmth === 0) soonest = 1;
      if (isStormLashed(c, spot, conditions)) soonest = Math.min(soonest, HOUR - member.stormMinutes);
    }
    return soonest;
  },
  pass(c, _, table, conditions, minutes) {
    const lashed: Member[] = [];
    for (const spot of conditions.spots) {
      const { member } = spot;
      changeWarmth(c, table, member, rateOf(c, spot, conditions) * minutes);
      if (member.dead || !isStormLashed(c, spot, conditions)) continue;
      member.stormMinutes = (member.stormMinutes + minutes) % HOUR;
      if (!member.stormMinutes) lashed.push(member);
    }
    if (lashed.length) rollStormLoss(c, table, lashed);
  },
};
