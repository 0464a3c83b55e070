import * as v from 'valibot';
import { STARTER_TABLES } from '../rules/state/starter-tables/starters';
import { grouped } from './upgrade-groups';
import { mapped } from './upgrade-map';
import { correctedHouse } from './upgrade-house';

const Unchecked = v.looseObject({ house: v.unknown() });

const UsualFire = v.looseObject({
  camp: v.looseObject({ fire: v.looseObject({ plan: v.literal('night'), poundsAnHour: v.literal(1) }) }),
});

/** The fire that every campaign began with is now left to `camp.routine`. One that the DM had set stays. */
function correctedFire(campaign: unknown): { camp?: unknown; lines: string[] } {
  if (!v.is(UsualFire, campaign)) return { lines: [] };
  const { camp } = campaign;
  return {
    camp: { ...camp, fire: { ...camp.fire, plan: 'needed' } },
    lines: ['The fire: 1 lb an hour every night becomes as needed.'],
  };
}

/** From a campaign of storage format 2, or backup format 1, to one of today's. Neither is checked here. */
export function upgraded(campaign: unknown): unknown {
  if (!v.is(Unchecked, campaign)) return campaign;
  const { house, lines: ofHouse } = correctedHouse(campaign.house);
  const { lines: ofFire, ...fire } = correctedFire(campaign);
  const lines = [...ofHouse, ...ofFire];
  return grouped(
    mapped({
      ...campaign,
      ...fire,
      house,
      tables: STARTER_TABLES,
      ...(lines.length && { corrections: lines }),
    }),
  );
}
