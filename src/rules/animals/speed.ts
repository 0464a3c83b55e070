import type { Campaign } from '../state/campaign';
import type { Terrain } from '../state/travel';
import { isStraining, isStuck } from './carriers';
import { speedShare } from './health';
import { isAnimal } from '../state/animals';
import type { Carrier, CarrierSpeed } from '../state/pace';

const TEAM_ROWS = [
  [10, 'dogs10'],
  [8, 'dogs8'],
  [6, 'dogs6'],
  [4, 'dogs4'],
  [0, 'dogs1'],
] as const;

function teamRow(dogs: number): (typeof TEAM_ROWS)[number][1] {
  return TEAM_ROWS.find((row) => dogs >= row[0])?.[1] ?? 'dogs1';
}

export function isFullTroika({ of, pulling, driver }: Carrier): boolean {
  return (
    of.kind === 'troika' &&
    pulling.filter((horse) => horse.troikaTrained).length >= 3 &&
    driver?.landVehicles === 2
  );
}

function tableMph({ house }: Campaign, carrier: Carrier, terrain: Terrain): number {
  const { speeds } = house;
  const { kind } = carrier.of;
  if (house.animals.slowSleds && (kind === 'dogsled' || kind === 'axebeak')) return speeds.slowSleds[terrain];
  if (kind === 'dogsled') return speeds[teamRow(carrier.pulling.length)][terrain];
  if (kind === 'troika' || kind === 'sledge')
    return terrain === 'road' && isFullTroika(carrier) ? house.animals.troikaMph : speeds.sledge[terrain];
  return (kind === 'axebeak' ? speeds.axebeak : speeds.horse)[terrain];
}

function stopped(carrier: Carrier, reason: string): CarrierSpeed {
  return { carrier, mph: 0, reasons: [reason] };
}

/** Its own pace in fair weather. */
export function carrierSpeed(c: Campaign, carrier: Carrier, terrain: Terrain): CarrierSpeed {
  const isVehicle = !isAnimal(carrier.of);
  if (isStuck(carrier))
    return stopped(
      carrier,
      carrier.pulling.length ? 'overloaded' : isVehicle ? 'nothing to pull it' : 'down',
    );
  const usual = tableMph(c, carrier, terrain);
  if (!usual) return stopped(carrier, `no way over ${terrain}`);

  const straining = isStraining(carrier);
  const reasons = straining ? ['straining'] : [];
  let share = 1;
  let exhausted = false;
  for (const animal of carrier.pulling) {
    const own = speedShare(c, animal);
    share = Math.min(share, straining ? speedShare(c, animal, true) : own);
    exhausted ||= own < 1;
  }
  if (exhausted) reasons.push('exhausted');
  if (!isVehicle || carrier.driver) return { carrier, mph: usual * share, reasons };
  return {
    carrier,
    mph: Math.min(usual * share, c.house.speeds.snowshoes[terrain]),
    reasons: [...reasons, 'led on foot, with nobody driving'],
  };
}
