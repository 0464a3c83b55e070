import { MapPinPlus, Route } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { MapPlace } from '../../views/town/map';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Tags } from '../shared/Why';
import { Page } from '../shell/Page';
import { MapKey, SchematicMap } from './SchematicMap';
import { editPlace, TravelButton } from './visits';

const editRoute = dialog(() => import('./KnownRouteDialog'));

const ROW = 'min-h-11 w-full border-t py-1.5 text-left text-sm';

function Routes({ place }: { place: MapPlace }): ReactElement {
  const { places, routes } = useView('town').map;
  return (
    <ul aria-label="Routes" className="mt-2.5">
      {routes
        .filter(({ from, to }) => from === place.id || to === place.id)
        .map((route) => (
          <li key={route.id}>
            <button
              type="button"
              className={`${ROW} flex items-center justify-between gap-2`}
              {...editRoute.onTap({ route, from: place.id })}
            >
              <span className="truncate">
                To {places.find(({ id }) => id === (route.from === place.id ? route.to : route.from))?.name}
              </span>{' '}
              <span className="max-w-3/5 shrink-0 text-right text-[13px] text-muted">{route.summary}</span>
            </button>
          </li>
        ))}
    </ul>
  );
}

function Business({ onChoose }: { onChoose: (id: string) => void }): ReactElement | false {
  const { business } = useView('town');
  return (
    business.length > 0 && (
      <Card title="To come back to" className="pb-1">
        <div className="mt-2">
          {business.map(({ id, name, lines }) => (
            <button key={id} type="button" className={ROW} onClick={() => onChoose(id)}>
              <span className="block truncate font-medium">{name}</span>
              {lines.map((line, index) => (
                <span key={index} className="line-clamp-2 text-[13px] text-muted">
                  {' '}
                  {line}
                </span>
              ))}
            </button>
          ))}
        </div>
      </Card>
    )
  );
}

interface Props {
  head: ReactNode;
  place: MapPlace;
  onChoose: (id: string) => void;
  onOpen: () => void;
}

export function MapPage({ head, place, onChoose, onOpen }: Props): ReactElement {
  const { map } = useView('town');
  const details = useQuery('placeView', place.id);
  const [moving, setMoving] = useState(false);
  const actions = (
    <>
      <TravelButton place={place} />
      <Button
        label="Add a place"
        icon={MapPinPlus}
        className="sm:ml-auto"
        {...editPlace.onTap({ place: null })}
      />
      <Button
        label="Add a route"
        icon={Route}
        disabled={map.places.length < 2}
        {...editRoute.onTap({ route: null, from: place.id })}
      />
    </>
  );
  return (
    <Page name="Town" actions={actions}>
      {head}
      <div
        className="grid items-start gap-3 @4xl:grid-cols-[1fr_20rem]"
        onKeyDown={({ key }) => key === 'Escape' && setMoving(false)}
      >
        <Card
          title="Map"
          aside={
            <span className="truncate">{moving ? `Tap an empty spot for ${place.name}` : map.where}</span>
          }
        >
          <SchematicMap
            map={map}
            chosen={place}
            onChoose={onChoose}
            free={moving ? map.free : []}
            onMove={(square) =>
              void run({ type: 'movePlace', place: place.id, square }).then(() => setMoving(false))
            }
          />
          <MapKey />
        </Card>
        <div className="grid min-w-0 items-start gap-3 @2xl:@max-4xl:grid-cols-2">
          <Card title={place.name} aside={place.here && 'The party is here'} className="pb-1">
            <Tags badges={details?.offers ?? []} className="mt-2" />
            <div className="mt-2.5 flex gap-1.5 *:flex-1">
              <Button label={`Open ${place.name}`} text="Open" onClick={onOpen} />
              <Button label={`Edit ${place.name}`} text="Edit" {...editPlace.onTap({ place })} />
              <Button
                label={moving ? 'Stop moving it' : 'Move it on the map'}
                text={moving ? 'Cancel' : 'Move'}
                onClick={() => setMoving(!moving)}
              />
            </div>
            <Routes place={place} />
          </Card>
          <Business onChoose={onChoose} />
        </div>
      </div>
    </Page>
  );
}
