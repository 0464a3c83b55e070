import { BedDouble, PackageOpen, Signpost } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { PlaceView } from '../../views/town/place';
import { Button } from '../../ui/Button';
import { useLeadOn } from '../shared/use-lead-on';
import { moveBelongings } from './openers';

const chooseStay = dialog(() => import('./StayDialog'));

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

export function LeaveThingsButton(): ReactElement {
  return (
    <Button
      label="Leave things here"
      text="Leave things"
      icon={PackageOpen}
      className="max-sm:[&>svg]:hidden"
      {...moveBelongings.onTap({ collecting: false })}
    />
  );
}

export function TravelButton({ place }: { place: PlaceView }): ReactElement {
  const leadOn = useLeadOn();
  async function setOut(): Promise<void> {
    await leadOn('/travel', place.isDestination || run({ type: 'setDestination', place: place.id }));
  }
  const way = useQuery('destinations')?.find(({ id }) => id === place.id);
  return (
    <Button
      label={`Travel to ${place.name}`}
      hint={place.isDestination ? 'The course is set' : (way?.summary ?? null)}
      icon={Signpost}
      look="primary"
      className="max-w-full max-sm:basis-full! sm:max-w-72"
      onClick={() => void setOut()}
    />
  );
}
