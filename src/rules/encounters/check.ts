import { DAY, dayOf, HOUR } from '../basics/calendar';
import { rollFace, streamBeside, type DiceState } from '../basics/dice/generator';
import { isHaven } from '../map/havens';
import { passageUnderWay, terrainHere } from '../map/whereabouts';
import type { Campaign } from '../state/campaign';
import type { Coming, Encounters } from '../state/encounters';
import type { Group } from '../state/group';

const QUARTER = 6 * HOUR;
const RARITIES = { off: 0, half: 1, usual: 2, twice: 3 };
/** Beyond this, days already rolled are too far off to keep when the clock is set back. */
const DAYS_KEPT = 30;

/** The rarest that happens in this campaign. */
function rarestOf(c: Campaign): number {
  return c.offerEncounters ? 0 : RARITIES[c.house.encounters.often];
}

export function rollsEncounters(c: Campaign): boolean {
  return rarestOf(c) > 0;
}

/** Whether the setting lets it happen at all. */
export function isOn(c: Campaign, { rarity }: Coming): boolean {
  return rarity <= rarestOf(c);
}

/** Of the passages, only a caravan keeps to the land. */
export function happensHere(c: Campaign, g: Group, { ground }: Coming): boolean {
  if (ground === 'town') return true;
  const passage = passageUnderWay(g);
  if (passage && passage.by !== 'caravan') return false;
  return !isHaven(c, g) && (ground === 'road' || terrainHere(c, g) !== 'road');
}

/** Those to come, in order, that the setting lets happen. */
export function comingTo(c: Campaign, g: Group): Coming[] {
  return g.encounters?.coming.filter((one) => isOn(c, one)) ?? [];
}

/** It takes the first free minute from its own. */
export function expect({ coming }: Encounters, one: Coming): void {
  let index = 0;
  for (const other of coming) {
    if (other.at > one.at) break;
    if (other.at === one.at) one.at += 1;
    index += 1;
  }
  coming.splice(index, 0, one);
}

/** The quarters of the day that one d8 gives, where 1 is the morning and 4 the night. */
function rollQuarters(stream: Encounters): number[] {
  const face = rollFace(stream, 8);
  return face <= 4 ? [face] : face <= 6 ? [rollFace(stream, 4), rollFace(stream, 4)] : [];
}

/** A second d8, and a coin for each encounter, are rolled whatever the setting, so that changing it rerolls nothing. */
function rollDay(encounters: Encounters, day: number): void {
  for (const isExtra of [false, true])
    for (const quarter of rollQuarters(encounters)) {
      const at = day * DAY + (quarter % 4) * QUARTER + rollFace(encounters, QUARTER) - 1;
      const coins = rollFace(encounters, 4);
      const rarity = isExtra ? RARITIES.twice : coins <= 2 ? RARITIES.half : RARITIES.usual;
      expect(encounters, { at, rarity, ground: coins % 2 ? 'road' : 'wild', found: null });
    }
}

function unrolled(c: Campaign, dice: DiceState, coming: Coming[] = []): Encounters {
  return {
    dice,
    finding: { dice: streamBeside(dice, 'finding') },
    fromDay: dayOf(c.now),
    toDay: dayOf(c.now),
    coming,
    meeting: null,
  };
}

/** A group gets its dice when it first needs them. */
export function encountersOf(c: Campaign, g: Group): Encounters {
  return (g.encounters ??= unrolled(c, streamBeside(c.sky.dice, g.id)));
}

function keepRolled(c: Campaign, encounters: Encounters): void {
  const today = dayOf(c.now);
  if (encounters.fromDay === today && encounters.toDay >= today + 2) return;
  if (encounters.fromDay > today + DAYS_KEPT) {
    encounters.coming = encounters.coming.filter(({ ground }) => ground === 'town');
    encounters.fromDay = encounters.toDay = today;
  }
  for (let day = today; day < encounters.fromDay; day++) rollDay(encounters, day);
  for (let day = Math.max(today, encounters.toDay); day < today + 2; day++) rollDay(encounters, day);
  encounters.fromDay = today;
  encounters.toDay = Math.max(encounters.toDay, today + 2);
}

/** Keeps today and tomorrow rolled, and forgets those that the clock has left behind. The lost meet nothing. */
export function rollEncountersAhead(c: Campaign, g: Group): void {
  if (rollsEncounters(c) && !g.search) keepRolled(c, encountersOf(c, g));
  const coming = g.encounters?.coming;
  while (coming?.[0] && coming[0].at < c.now) coming.shift();
}

/** Those to come that the DM added, moved or put off. */
export function placedFor(g: Group): Coming[] {
  return g.encounters?.coming.filter(({ ground, found }) => ground === 'town' || found) ?? [];
}

/** For groups that join. One group's dice roll for them all, but what the DM has placed or is playing stays. */
export function takeOverEncounters(c: Campaign, kept: Group, ended: Group): void {
  for (const one of placedFor(ended)) expect(encountersOf(c, kept), one);
  if (ended.encounters?.meeting) encountersOf(c, kept).meeting ??= ended.encounters.meeting;
}

/** The party cannot know what is coming, so a forecast rolls it from `dice`. What the DM has placed stays. */
export function rollEncountersAfresh(c: Campaign, g: Group, dice: DiceState): void {
  const placed = placedFor(g);
  if (!g.encounters && !rollsEncounters(c)) return;
  g.encounters = unrolled(c, streamBeside(dice, g.id), placed);
  rollEncountersAhead(c, g);
}
