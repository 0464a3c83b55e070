import { quoted, type FoundCarrier } from '../../import/found';
import type { CarrierArrival } from '../../rules/play/animals/arrival';
import { STAT_BLOCKS, VEHICLES } from '../../rules/state/stat-blocks';
import type { Campaign } from '../../rules/state/campaign';
import { purseText, worthOf } from '../../rules/state/coins';
import type { Coins } from '../../rules/state/gear';
import { LIMITS } from '../../rules/basics/fields';
import type { Option } from '../parts';
import type { Group } from '../../rules/state/group';
import { gearSummary, type GearSummary } from './gear-summary';

type Kind = CarrierArrival['kind'];

export const CARRIER_KINDS = Object.entries({ ...STAT_BLOCKS, ...VEHICLES }).map(
  ([value, { name }]): Option<Kind> => ({ value: value as Kind, label: name }),
);

/** A vehicle or animal from a file, for the DM to take or leave. */
export interface CarrierOffer extends Omit<FoundCarrier, 'exact'> {
  key: string;
  title: string;
  doubt: string | null;
  summary: GearSummary | null;
}

function doubtAbout({ name, kind, exact }: FoundCarrier): string | null {
  if (exact) return null;
  return kind
    ? `Coldtrail has no ${quoted(name)}, so it comes as the nearest thing.`
    : `Coldtrail cannot tell what ${quoted(name)} is. Choose the nearest thing, or leave it out.`;
}

/** What a member's file brought the first time is not brought again unasked. `updated` has the names of such members. */
export function carrierOffers(
  c: Campaign,
  found: readonly FoundCarrier[],
  updated: readonly string[],
): CarrierOffer[] {
  const stabled = [...c.animals, ...c.vehicles];
  return found.map((carrier, index) => {
    const { name, hasOwnName, kind, count, gear, owner } = carrier;
    const mayBeHere = stabled.some((one) =>
      hasOwnName && one.name === name ? true : one.kind === kind && (!owner || updated.includes(owner)),
    );
    return {
      ...carrier,
      key: `${index} ${name}`,
      title: `${owner ? `${owner}’s ` : ''}${name}${count > 1 ? ` × ${count}` : ''}`,
      count: Math.min(count, LIMITS.animals),
      kind: mayBeHere ? null : kind,
      doubt: mayBeHere
        ? 'The party may have it already, so it is left out unless you choose otherwise.'
        : doubtAbout(carrier),
      summary: gear.length ? gearSummary(gear) : null,
    };
  });
}

export interface PurseOffer {
  coins: Coins;
  label: string;
  /** False where the purse may hold these very coins. */
  usual: boolean;
}

export function purseOffer(g: Group, { name, coins }: { name: string; coins: Coins }): PurseOffer {
  const usual = !worthOf(g.purse);
  const held = usual ? '' : `, on top of the ${purseText(g.purse)} there`;
  return {
    coins,
    usual,
    label: `Add ${purseText(coins)} from ${name || 'the group'} to the party’s purse${held}`,
  };
}
