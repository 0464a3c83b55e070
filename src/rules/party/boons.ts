import { newId, type Campaign } from '../state/campaign';
import { LIMITS } from '../basics/fields';
import type { TimedRule } from '../state/timed-rule';
import type { Boon, EffectKind, Member } from '../state/party';
import { checkRoom } from '../basics/refusal';
import { type Table, aboutOf, speakingOf } from '../state/table';
import type { Band } from '../state/conditions';
import { say } from '../basics/sentences';
import { best } from '../basics/sums';
import { isKeptBy, Group, groupOf } from '../state/group';
import { memberById } from './members';
import { bandOf } from './bands';

/** A member's own boons, and the party's. */
export function boonsOf(c: Campaign, member: Member): Boon[] {
  return c.boons.filter((boon) => boon.holder === null || boon.holder === member.id);
}

export function lastingBoons(c: Campaign, member: Member): Boon[] {
  return c.boons.filter((boon) => boon.holder === member.id && boon.endsAt === null);
}

export function grants(boon: Boon, kind: EffectKind): boolean {
  return boon.effects.some((effect) => effect.kind === kind);
}

export function amountOf(boon: Boon, kind: EffectKind): number {
  return boon.effects.find((effect) => effect.kind === kind)?.amount ?? 0;
}

export function boonFor(c: Campaign, member: Member, kind: EffectKind): Boon | undefined {
  for (const boon of c.boons)
    if ((boon.holder === null || boon.holder === member.id) && grants(boon, kind)) return boon;
  return undefined;
}

/** Like effects do not add up: the greatest counts. */
export function strongestBoon(c: Campaign, member: Member, kind: EffectKind): Boon | undefined {
  if (!boonFor(c, member, kind)) return undefined;
  const boons = boonsOf(c, member).filter((boon) => grants(boon, kind));
  return best(boons, (boon) => amountOf(boon, kind));
}

/** 0 where no boon has the effect. */
export function amountFor(c: Campaign, member: Member, kind: EffectKind): number {
  const boon = strongestBoon(c, member, kind);
  return boon ? amountOf(boon, kind) : 0;
}

export function coldBoon(c: Campaign, member: Member): Boon | undefined {
  return boonFor(c, member, 'cold-immunity') ?? boonFor(c, member, 'cold-resistance');
}

/** Boons whose effect is shared out, such as food or shelter. */
export function bandBoons(c: Campaign, band: Band, kind: EffectKind): Boon[] {
  if (!c.boons.length) return [];
  return c.boons.filter(
    (boon) =>
      grants(boon, kind) &&
      (boon.holder === null
        ? isKeptBy(c, band.group, boon)
        : band.members.some((member) => member.id === boon.holder)),
  );
}

export function groupBoons(c: Campaign, g: Group, kind: EffectKind): Boon[] {
  return c.boons.length ? bandBoons(c, bandOf(c, g), kind) : [];
}

export function giveBoon(c: Campaign, boon: Omit<Boon, 'id' | 'creditedOn'>): Boon {
  checkRoom(c.boons, LIMITS.boons, 'boons');
  const given = { id: newId(c, 'boon'), creditedOn: null, ...boon };
  c.boons.push(given);
  return given;
}

/** Takes a once-only effect off a boon, and the boon with it if nothing else is left. */
export function useUp(c: Campaign, boon: Boon, kind: EffectKind): void {
  boon.effects = boon.effects.filter((effect) => effect.kind !== kind);
  if (!boon.effects.length) c.boons = c.boons.filter((other) => other !== boon);
}

/** Those `alike` end in the same entry. */
export function endBoon(c: Campaign, table: Table, boon: Boon, alike = [boon]): void {
  c.boons = c.boons.filter((other) => !alike.includes(other));
  const who = c.members.filter((member) => alike.some(({ holder }) => holder === member.id));
  table.tell?.({ kind: 'party', rule: 'party.boons', who, to: 'all', text: say`${boon} ends.` });
}

/** None for one that the whole party has. */
function whoseBoon(c: Campaign, { holder }: Boon): Group | undefined {
  return holder === null ? undefined : aboutOf(c, groupOf(c, memberById(c, holder)));
}

/** While the party is split, each group hears only of its own. */
export function endBoonsDue(c: Campaign, table: Table): void {
  for (const boon of c.boons) {
    if (boon.endsAt === null || boon.endsAt > c.now || !c.boons.includes(boon)) continue;
    const whose = whoseBoon(c, boon);
    const isAlike = (other: Boon): boolean =>
      other.name === boon.name && other.endsAt === boon.endsAt && whoseBoon(c, other) === whose;
    speakingOf(table, whose, () => endBoon(c, table, boon, c.boons.filter(isAlike)));
  }
}

export const boonsEnd: TimedRule = {
  inPlay: (c) => c.boons.length > 0,
  dueIn(c) {
    let soonest = Infinity;
    for (const { endsAt } of c.boons) if (endsAt !== null) soonest = Math.min(soonest, endsAt - c.now);
    return soonest;
  },
  pass: (c, _g, table) => endBoonsDue(c, table),
};

/** The campaign without the magic that ends before `moment`. */
export function lastingUntil(c: Campaign, moment: number): Campaign {
  const boons = c.boons.filter(({ endsAt }) => endsAt === null || endsAt >= moment);
  return boons.length === c.boons.length ? c : { ...c, boons };
}
