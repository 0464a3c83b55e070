import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { Mark } from '../../views/map/chart';
import { MapCanvas } from './canvas/MapCanvas';
import { backdropOf } from './picture/Backdrop';

export default function SmallMap({
  nights = [],
}: {
  nights: readonly Mark[] | undefined;
}): ReactElement | undefined {
  const chart = useQuery('smallChart');
  return (
    chart && (
      <Link to="/map" aria-label="Open the map" className="block size-full rounded-xl">
        <MapCanvas
          chart={chart}
          label="The way ahead"
          backdrop={backdropOf(chart)}
          marks={nights.map((night) => ({ ...night, label: '' }))}
          className="size-full rounded-xl"
        />
      </Link>
    )
  );
}
