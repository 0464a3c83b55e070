import type { Campaign } from '../state/campaign';
import { effect, EFFECT_FORMS } from './boon-kinds';
import { giveBoon, grants, lastingBoons } from './boons';
import type { Boon, Member } from '../state/party';

export const COLD_PROTECTIONS = ['none', 'cold-resistance', 'cold-immunity'] as const;
export type ColdProtection = (typeof COLD_PROTECTIONS)[number];

/** The boon that a sheet's cold protection becomes. */
export function isPlainProtection(boon: Boon): boolean {
  return COLD_PROTECTIONS.some(
    (kind) => kind !== 'none' && grants(boon, kind) && boon.name === EFFECT_FORMS[kind].name,
  );
}

export function protectionFrom(boons: readonly Boon[]): ColdProtection {
  return (
    COLD_PROTECTIONS.findLast((kind) => kind !== 'none' && boons.some((boon) => grants(boon, kind))) ?? 'none'
  );
}

/** A member's lasting boons, less the protection that an earlier import gave. Only that follows the file. */
export function boonsFromPlay(c: Campaign, member: Member): Boon[] {
  return lastingBoons(c, member).filter((boon) => !boon.imported || !isPlainProtection(boon));
}

/** Gives the plain boon for it, unless a lasting boon does as much, and takes away an imported one that says otherwise. */
export function setColdProtection(c: Campaign, member: Member, kind: ColdProtection, imported?: true): void {
  const [own, kept] = [lastingBoons(c, member), boonsFromPlay(c, member)];
  const agrees = (boon: Boon): boolean => protectionFrom([boon]) === kind;
  c.boons = c.boons.filter((boon) => !own.includes(boon) || kept.includes(boon) || agrees(boon));
  if (kind === 'none' || own.some(agrees)) return;
  const { name } = EFFECT_FORMS[kind];
  giveBoon(c, {
    name,
    holder: member.id,
    effects: [effect(kind)],
    endsAt: null,
    ...(imported && { imported }),
  });
}
