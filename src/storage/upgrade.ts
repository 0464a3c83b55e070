import * as v from 'valibot';
import { correctedHouse } from '../rules/house/corrections';

const Unchecked = v.looseObject({ house: v.unknown() });

/** From a campaign of storage format 2, or backup format 1, to one of today's. Neither is checked here. */
export function upgraded(campaign: unknown): unknown {
  if (!v.is(Unchecked, campaign)) return campaign;
  const { house, lines } = correctedHouse(campaign.house);
  return { ...campaign, house, ...(lines.length && { corrections: lines }) };
}
