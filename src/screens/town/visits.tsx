import { useNavigate } from '@tanstack/react-router';
import { BedDouble, Signpost } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import type { MapPlace } from '../../views/town/map';
import { Button } from '../../ui/Button';

const chooseStay = dialog(() => import('./StayDialog'));
export const editPlace = dialog(() => import('./PlaceDialog'));

export function StayButton({
  primary,
  className = '',
}: {
  primary?: boolean;
  className?: string;
}): ReactElement {
  return (
    <Button
      label="Stay some days"
      text="Stay"
      icon={BedDouble}
      look={primary ? 'primary' : 'plain'}
      className={`max-sm:[&>svg]:hidden ${className}`}
      {...chooseStay.onTap({})}
    />
  );
}

export function TravelButton({ place }: { place: MapPlace }): ReactElement {
  const navigate = useNavigate();
  async function setOut(): Promise<void> {
    if (place.isDestination || (await run({ type: 'setDestination', place: place.id })))
      await navigate({ to: '/travel' });
  }
  const noWay = place.here ? 'Tap another place' : 'No known route: add one';
  return (
    <Button
      label={place.here ? 'Travel' : `Travel to ${place.name}`}
      hint={place.isDestination ? 'The course is set' : (place.way ?? noWay)}
      icon={Signpost}
      look="primary"
      disabled={!place.way && !place.isDestination}
      className="max-w-full max-sm:basis-full! sm:max-w-72"
      onClick={() => void setOut()}
    />
  );
}
