import { LIMITS } from '../basics/fields';
import { Campaign } from '../state/campaign';
import { Group } from '../state/group';
import {
  type KnownSpell,
  type Way,
  isUnder,
  minutesOfSpell,
  RITUAL_MINUTES,
  standingSpells,
} from '../party/spells';
import { Member } from '../state/party';
import { slotFor } from '../party/slots';
import { isPackSpell, castingsPaidFor } from '../gear/packs';
import { bandOf } from '../party/bands';
import { shelterRoom } from './shelter';
import { lastingUntil } from '../party/boons';
import { servesAll } from '../party/spell-kinds';
import { usualTargets, bestow } from './spell-targets';
import { inTown } from '../map/whereabouts';
import { LONG_REST } from '../state/rest';
import { membersOf } from '../party/roster';

/** An order runs up no debt, so it lapses where a slot or the components are lacking. */
export function canObey(
  c: Campaign,
  g: Group,
  { caster, spell }: KnownSpell,
  way: Way,
  targets: readonly Member[],
): boolean {
  if (way === 'slot' && spell.level && !slotFor(caster, spell.level)) return false;
  if (isPackSpell(c, spell.name) && !castingsPaidFor(c, g)) return false;
  return c.boons.length + targets.length <= LIMITS.boons;
}

/** Whom it would do some good until `moment`. Nobody needs a shelter who has one as good. */
function inNeedOf(c: Campaign, g: Group, known: KnownSpell, moment: number): Member[] {
  const { spell } = known;
  const band = bandOf(c, g);
  const lacks = (member: Member): boolean => !isUnder(c, member, spell, moment);
  if (spell.effects.every(({ kind }) => kind === 'shelter')) {
    const { magic = 0, building = 0 } = shelterRoom(lastingUntil(c, moment), g, band, true);
    return magic + building < band.members.length && lacks(known.caster) ? [known.caster] : [];
  }
  if (spell.effects.every(servesAll) && !band.members.every(lacks)) return [];
  return usualTargets(c, g, known, moment).filter(lacks);
}

/** How long the group has sat in camp, up to now. */
export function minutesSat(c: Campaign, g: Group): number {
  const last = g.doings.at(-1);
  return last?.to === c.now && last.activity === 'camp' ? last.to - last.from : 0;
}

/** How an order is cast as the group turns in, if it is. A ritual fills the last of the `sat` minutes, and with too few it takes a slot. */
export function castingAtBedtime(
  c: Campaign,
  g: Group,
  known: KnownSpell,
  sat: number,
): { way: Way; targets: Member[] } | null {
  if (inTown(c, g)) return null;
  const targets = inNeedOf(c, g, known, c.now + Math.min(LONG_REST, minutesOfSpell(known.spell)));
  const way = known.spell.ritual && sat >= RITUAL_MINUTES ? 'ritual' : 'slot';
  return targets.length && canObey(c, g, known, way, targets) ? { way, targets } : null;
}

/**
 * The campaign with the boons that standing orders will give once `evening` minutes have passed, to look at and not to play on.
 * Nothing is spent here, so only one slot a caster and one paid casting are counted on.
 */
export function withBedtimeSpells(c: Campaign, g: Group, evening: number): Campaign {
  const orders = standingSpells(c, membersOf(c, g), 'bedtime');
  if (g.rest || !orders.length) return c;
  const then = { ...c, now: c.now + evening, boons: [...c.boons] };
  const drawnOn = new Set<Member | Group>();
  for (const known of orders) {
    const casting = castingAtBedtime(then, g, known, minutesSat(c, g) + evening);
    const payers = [
      ...(casting?.way === 'slot' && known.spell.level ? [known.caster] : []),
      ...(isPackSpell(c, known.spell.name) ? [g] : []),
    ];
    if (!casting || payers.some((payer) => drawnOn.has(payer))) continue;
    for (const payer of payers) drawnOn.add(payer);
    bestow(then, known, casting.targets);
  }
  return { ...c, boons: then.boons };
}
