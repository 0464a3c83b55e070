import { stow } from '../animals/loads';
import type { Campaign } from '../state/campaign';
import { abilityCheck, check, type MemberTest } from '../checks/checks';
import type { TestResult } from '../basics/dice/rolls';
import { CATALOGUE } from '../state/house/catalogue';
import { wareFor } from '../gear/items';
import type { Use, Ware } from '../state/gear';
import { countHeld } from '../gear/stock';
import { bandOf } from '../party/bands';
import type { Member } from '../state/party';
import type { KILLS } from '../state/camp';
import { isSevere, WEATHER_NAMES } from '../state/weather';
import { weatherAt } from '../weather/sky';
import { jobOf } from './jobs';
import type { Table } from '../state/table';
import { groupOf, type Group } from '../state/group';
import { groundHere } from '../map/position';
import { say } from '../basics/sentences';
import { unitsInUse } from '../basics/amounts';
import type { Units } from '../../text/units';
import { pounds } from '../basics/words';

/** The terrain's, or else the house rules', unless the DM has ruled on this country. */
export function usualDcs(c: Campaign, g: Group): { woodDc: number; forageDc: number } {
  const own = c.terrains.some(({ woodDc, forageDc }) => (woodDc ?? forageDc) !== null)
    ? groundHere(c, g).own
    : null;
  return { woodDc: own?.woodDc ?? c.house.dcs.firewood, forageDc: own?.forageDc ?? c.house.dcs.forage };
}

export function woodDc(c: Campaign, g: Group): number {
  return g.region.woodDc ?? usualDcs(c, g).woodDc;
}

export function isForager(member: Member): boolean {
  return (member.skills.survival?.proficiency ?? 0) >= 1;
}

const A_POUND: Partial<Record<Units, string>> = {};

/** Written once, since the routine weighs these checks far more often than anyone reads one. */
function aPound(): string {
  return (A_POUND[unitsInUse()] ??= pounds(1));
}

/** The party's tools go to the gatherers in order, the best first. */
function toolOf(c: Campaign, member: Member): 'felling-axe' | 'handaxe' | null {
  const { members, holders } = bandOf(c, groupOf(c, member));
  const large = countHeld(c, holders, 'felling-axe');
  const all = large + countHeld(c, holders, 'handaxe');
  if (!all) return null;
  const place = members.filter((other) => other === member || jobOf(c, other) === 'wood').indexOf(member);
  return place < large ? 'felling-axe' : place < all ? 'handaxe' : null;
}

export function woodCheck(c: Campaign, member: Member): MemberTest {
  const dc = woodDc(c, groupOf(c, member));
  const test = abilityCheck(c, member, 'str', {
    rule: 'camp.firewood',
    dc,
    needs: 'total',
    why: `Half an hour gathering wood: ${aPound()} for each point over the DC.`,
  });
  const tool = toolOf(c, member);
  if (tool === 'felling-axe') test.parts.push({ label: 'axe or saw', value: 2 });
  if (!tool) test.disadvantages.push('no tool');
  return test;
}

export function forageDc(c: Campaign, g: Group): number {
  return g.region.forageDc ?? usualDcs(c, g).forageDc;
}

/** `at` is the hour's last minute, whose weather counts. */
export function forageCheck(c: Campaign, member: Member, at = c.now): MemberTest {
  const g = groupOf(c, member);
  const test = check(c, member, 'survival', {
    rule: 'camp.forage',
    dc: forageDc(c, g),
    needs: 'total',
    why: `An hour foraging: ${aPound()} of fresh food for each point over the DC.`,
  });
  if (!isForager(member)) test.disadvantages.push('untrained');
  const weather = weatherAt(c, at);
  if (isSevere(weather)) test.disadvantages.push(WEATHER_NAMES[weather].toLowerCase());
  if (g.region.forageAdvantage) test.advantages.push('the DM’s word');
  return test;
}

/** A pound of something found in the wild, as the catalogue has it. */
function poundOf(c: Campaign, use: Use): Ware {
  const ware = wareFor(c, use) ?? CATALOGUE.find((listed) => listed.countsAs.includes(use));
  if (!ware) throw new Error(`Nothing counts as ${use}.`);
  return ware;
}

/** Adds up one member's checks at gathering wood or food, and stows what they bring. */
export function bringIn(
  c: Campaign,
  table: Table,
  member: Member,
  use: 'firewood' | 'fresh-food',
  results: readonly (TestResult & { asked: MemberTest })[],
): void {
  const found = results.reduce((all, { total, asked }) => all + Math.max(0, total - (asked.dc ?? 0)), 0);
  const ware = poundOf(c, use);
  if (found) stow(c, groupOf(c, member), ware, found / (ware.pounds || 1));
  const what = use === 'firewood' ? 'wood' : 'fresh food';
  table.tell?.({
    kind: 'camp',
    rule: use === 'firewood' ? 'camp.firewood' : 'camp.forage',
    who: [member],
    rolls: results.map((result) => result.record),
    to: 'all',
    text: say`${member} ${found ? say`brings in ${{ pounds: found }} of` : 'finds no'} ${what}.`,
  });
}

/** Dogs eat only what is fatty; spoiled meat is for axebeaks alone. */
const KILL_USES: Record<(typeof KILLS)[number], Use[]> = {
  lean: ['fresh-food'],
  fatty: ['fresh-food', 'fatty-game'],
  spoiled: ['offal'],
  yeti: ['fresh-food', 'offal'],
};

export function stowKill(
  c: Campaign,
  g: Group,
  name: string,
  lb: number,
  quality: (typeof KILLS)[number],
): void {
  stow(c, g, { ...poundOf(c, 'fresh-food'), name, pounds: 1, countsAs: KILL_USES[quality] }, lb);
}
