import type { ReactElement } from 'react';
import { written, type Units } from '../../text/units';
import type { ShortTrips } from '../../views/house/short-trips';

/** A preset's line, and the short trip's time under it. The time's row is there before it is known, so nothing jumps. */
export function PresetWords({ about, time }: { about: string; time: string | undefined }): ReactElement {
  return (
    <>
      <span className="block text-small text-muted">{about}</span>
      <span className="block text-small tabular-nums">{time ?? '…'}</span>
    </>
  );
}

export function TripNote({ trips, units }: { trips: ShortTrips | undefined; units: Units }): ReactElement {
  return (
    <p className="min-h-5 text-small text-muted">
      {trips &&
        `Times are for ${written(units, 'miles', trips.miles)} of calm tundra, with ${trips.dogs} dogs or snowshoes. Halts and nights count.`}
    </p>
  );
}
