import { SHORT_TRIP, shortTripMinutes } from '../../forecast/short-trip';
import { HOUR } from '../../rules/basics/calendar';
import { duration } from '../../rules/basics/words';
import { PRESETS } from '../../rules/state/house/presets';
import { PRESET_IDS, type PresetId } from '../../rules/state/house/schema';

export interface ShortTrips {
  miles: number;
  dogs: number;
  times: Record<PresetId, string>;
}

function timesUnder(preset: PresetId): string {
  const [sled, foot] = (['sled', 'foot'] as const).map((way) =>
    duration(Math.round(shortTripMinutes(PRESETS[preset].house, way) / HOUR) * HOUR),
  );
  return `${sled} by sled, ${foot} on foot`;
}

let timed: ShortTrips | undefined;

/** How long the same trip takes under each preset, to the hour. */
export function shortTrips(): ShortTrips {
  return (timed ??= {
    ...SHORT_TRIP,
    times: Object.fromEntries(PRESET_IDS.map((id) => [id, timesUnder(id)])) as ShortTrips['times'],
  });
}
