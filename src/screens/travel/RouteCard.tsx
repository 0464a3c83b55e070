import { MapPinned, Pencil } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Ribbon } from '../../views/ribbon';
import type { RouteView } from '../../views/route';
import { afterPaint } from '../../ui/after-paint';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { chooseRoute } from '../shared/openers';
import { Explained } from '../shared/Why';
import { DayRibbon } from './DayRibbon';
import { useAnswer } from '../../app/use-answer';

/** The map's code is fetched after the dashboard is on the screen. If it cannot be, the card does without. */
function BesideTheMap({ route, children }: { route: RouteView | null; children: ReactNode }): ReactElement {
  const code = useAnswer(() => afterPaint().then(() => import('../map/SmallMap').catch(() => null)));
  return (
    <div className="grid gap-x-3 gap-y-2 @xl:grid-cols-[minmax(0,1fr)_13.5rem]">
      <div className="min-w-0">{children}</div>
      <div className="relative h-28 rounded-xl bg-page *:absolute @xl:mt-2 @xl:h-auto">
        {code && <code.default nights={route?.nights} />}
      </div>
    </div>
  );
}

export const RouteCard = memo(function RouteCard({
  route,
  ribbon,
  where,
}: {
  route: RouteView | null;
  ribbon: Ribbon;
  where: string;
}): ReactElement {
  if (!route) {
    return (
      <Card
        title={where}
        aside={
          <Button
            label="Choose a destination"
            icon={MapPinned}
            look="quiet"
            className="-my-2.5"
            {...chooseRoute.onTap({ canTurnBack: false })}
          />
        }
      >
        <BesideTheMap route={route}>
          <DayRibbon ribbon={ribbon} />
        </BesideTheMap>
      </Card>
    );
  }
  const { title, progress, arrival, legs, pace, next, canTurnBack } = route;
  return (
    <Card
      title={title}
      aside={
        <>
          <span>{progress}</span>
          <Explained why={arrival.why} className="font-semibold text-ink">
            {arrival.text}
          </Explained>
        </>
      }
    >
      <BesideTheMap route={route}>
        <div aria-hidden className="mt-2 flex gap-[3px]">
          {legs.map((leg, index) => (
            <span
              key={index}
              style={{ flexGrow: leg.miles * 1000 }}
              className="h-2 min-w-0.5 basis-0 overflow-hidden rounded-full bg-raised"
            >
              <span className="block h-full rounded-full bg-accent" style={{ width: `${leg.done * 100}%` }} />
            </span>
          ))}
        </div>
        <div className="mt-1.5 flex flex-wrap items-center gap-x-3 gap-y-1 text-small text-muted">
          <Explained why={pace.why} className="mr-auto">
            <span className="line-clamp-2">{pace.text}</span>
          </Explained>
          <span className="max-w-64 truncate">{next}</span>
          <button
            type="button"
            className="tap-area flex items-center gap-1 font-medium text-accent"
            {...chooseRoute.onTap({ canTurnBack })}
          >
            <Pencil size={13} />
            Change the route
          </button>
        </div>
        <DayRibbon ribbon={ribbon} />
      </BesideTheMap>
    </Card>
  );
});
