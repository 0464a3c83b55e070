import { House, MapPin, MapPinPlus, Route } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { useView } from '../../app/store';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Tag } from '../shared/Why';
import { Page } from '../shell/Page';

const editPlace = dialog(() => import('./PlaceDialog'));
const editRoute = dialog(() => import('./KnownRouteDialog'));

const ROW = 'flex min-h-11 w-full items-center gap-2.5 border-t text-left';

export default function TownScreen(): ReactElement {
  const { where, places, routes } = useView('town');
  const choices = places.map(({ id, name }) => ({ value: id, label: name }));
  const actions = (
    <>
      <Button
        label="Add a place"
        icon={MapPinPlus}
        look="primary"
        onClick={() => editPlace({ place: null })}
      />
      <Button
        label="Add a route"
        icon={Route}
        disabled={places.length < 2}
        onClick={() => editRoute({ route: null, places: choices })}
      />
    </>
  );
  return (
    <Page name="Town" actions={actions}>
      <div className="grid items-start gap-3 @2xl:grid-cols-2">
        <Card title="Places" aside={<span className="truncate">{where}</span>} className="pb-1">
          <div className="mt-2">
            {places.map((place) => (
              <button key={place.id} type="button" className={ROW} onClick={() => editPlace({ place })}>
                {place.town ? (
                  <House size={17} className="shrink-0 text-muted" />
                ) : (
                  <MapPin size={17} className="shrink-0 text-muted" />
                )}
                <span className="truncate font-medium">{place.name}</span>{' '}
                {place.here && <Tag text="Here" tone="good" />}{' '}
                <span className="ml-auto shrink-0 text-[13px] text-muted">{place.summary}</span>
              </button>
            ))}
          </div>
        </Card>
        <Card title="Known routes" className="pb-1">
          <div className="mt-2">
            {routes.map((route) => (
              <button
                key={route.id}
                type="button"
                className={`${ROW} text-sm`}
                onClick={() => editRoute({ route, places: choices })}
              >
                <span className="truncate">{route.name}</span>{' '}
                <span className="ml-auto shrink-0 text-[13px] text-muted">{route.summary}</span>
              </button>
            ))}
          </div>
        </Card>
      </div>
    </Page>
  );
}
