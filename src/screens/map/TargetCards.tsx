import { useNavigate } from '@tanstack/react-router';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { Point } from '../../geometry/points';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Segments } from '../../ui/Select';
import type { MapPlace } from '../../views/map/screen';
import type { TargetView, WayView } from '../../views/map/way';
import { planTrip } from '../plan/draft';
import { Explained, Tags } from '../shared/Why';
import { visit } from '../town/basket';
import { editPlace, editRoute } from './openers';
import { RowButton } from './parts';
import { putDown, reroute, takeUp, type ToolOf } from './tool';
import { SelectField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

const MANNERS = [
  { value: 'quickest', label: 'Quickest' },
  { value: 'routes', label: 'By routes' },
  { value: 'straight', label: 'Straight' },
] as const;

const BUTTONS = 'mt-2.5 flex flex-wrap gap-1.5 text-sm *:flex-auto *:px-2';

function Stretches({ tool, way }: { tool: ToolOf<'way'>; way: WayView }): ReactElement {
  const { terrains } = useView('map');
  const { corrections } = tool.heading;
  return (
    <details className="mt-2 border-t text-sm">
      <summary className="min-h-11 content-center font-medium text-accent">Correct the terrain</summary>
      <ol className="space-y-1.5 pb-3">
        {way.stretches.map(({ text, terrain }, index) => (
          <li key={index} className="grid grid-cols-2 items-center gap-2">
            <span className="line-clamp-2">{text}</span>
            <SelectField
              label={`Stretch ${index + 1}, terrain`}
              hideLabel
              choices={terrains}
              value={corrections[index] ?? terrain}
              onChange={(id) => reroute(tool, { corrections: { ...corrections, [index]: id } })}
            />
          </li>
        ))}
      </ol>
    </details>
  );
}

export function WayCard({ tool, target }: { tool: ToolOf<'way'>; target: TargetView }): ReactElement {
  const navigate = useNavigate();
  const { heading, addsWaypoints } = tool;
  const { title, ground, way } = target;
  return (
    <Card
      title={title}
      aside={
        <Button
          label="Back to the places"
          text=""
          icon={X}
          look="quiet"
          className="-m-2.5"
          onClick={putDown}
        />
      }
      className="pb-1 [&>div:first-child]:flex-nowrap"
    >
      {ground && <p className="line-clamp-2 text-small text-muted">{ground}</p>}
      <div role="status" className="my-1.5 text-sm">
        {typeof way === 'string' ? (
          <p className="pb-1 text-muted">{way}</p>
        ) : (
          <>
            <p className="text-2xl font-semibold tabular-nums">{way.length}</p>
            <p className="line-clamp-4 text-muted">{way.summary}</p>
            <Explained why={way.arrival.why} className="mt-1 font-semibold">
              {way.arrival.text}
            </Explained>
            <Tags badges={way.badges} className="mt-1.5" />
          </>
        )}
      </div>
      {typeof way !== 'string' && (
        <>
          <Segments
            label="Which way"
            className="mt-2.5"
            choices={MANNERS}
            value={heading.manner}
            onChange={(manner) => reroute(tool, { manner })}
          />
          <div className={BUTTONS}>
            <Button
              label={addsWaypoints ? 'Done with waypoints' : 'Add waypoints'}
              text={addsWaypoints ? 'Done' : 'Add waypoints'}
              onClick={() => takeUp({ ...tool, addsWaypoints: !addsWaypoints })}
            />
            {heading.via.length > 0 && (
              <Button
                label="Drop the last waypoint"
                text="Drop last"
                data-repeats
                onClick={() => reroute(tool, { via: heading.via.slice(0, -1) })}
              />
            )}
            <Button
              label="Ask Plan"
              onClick={() => {
                planTrip(heading);
                void navigate({ to: '/plan' });
              }}
            />
          </div>
          {addsWaypoints && <p className="mt-1.5 text-small text-muted">Tap each spot to pass, in order.</p>}
          <Stretches tool={tool} way={way} />
        </>
      )}
    </Card>
  );
}

export function SpotCard({ spot, target }: { spot: Point; target: TargetView }): ReactElement {
  const party = usePartyWord();
  return (
    <Card title="This spot" aside={target.position}>
      <div className={BUTTONS}>
        <Button
          label="Name this spot"
          text="Name it"
          {...editPlace.onTap({ place: null, at: { ...target.usual, position: spot } })}
        />
        <Button
          label={`Put the ${party} here`}
          onClick={() => void run({ type: 'placeParty', place: spot }).then(putDown)}
        />
      </div>
    </Card>
  );
}

export function PlaceCard({ place }: { place: MapPlace }): ReactElement {
  const navigate = useNavigate();
  const { places, routes } = useView('map');
  const details = useQuery('placeView', place.id);
  const { id, name, unnamed, notes } = place;
  return (
    <Card title="This place" className="pb-1">
      <Tags badges={details?.offers ?? []} className="mt-2" />
      {place.guessed && !unnamed && (
        <p className="mt-2 text-small text-muted">
          Its spot on the map is a guess. Move it to where it belongs.
        </p>
      )}
      {notes && <p className="mt-2 line-clamp-6 text-sm whitespace-pre-line">{notes}</p>}
      {details?.left.summary && (
        <p className="mt-2 line-clamp-3 text-sm">Left here: {details.left.summary}</p>
      )}
      <div className={BUTTONS}>
        <Button
          label={`Open ${name}`}
          text="Open"
          onClick={() => {
            visit(id);
            void navigate({ to: '/town' });
          }}
        />
        <Button
          label={unnamed ? 'Name this spot' : `Edit ${name}`}
          text={unnamed ? 'Name it' : 'Edit'}
          {...editPlace.onTap({ place })}
        />
        <Button label="Move it on the map" text="Move" onClick={() => takeUp({ kind: 'move', place: id })} />
      </div>
      <div role="group" aria-label="Routes" className="mt-2.5">
        {routes
          .filter(({ from, to }) => from === id || to === id)
          .map((route) => (
            <RowButton
              key={route.id}
              name={`To ${places.find((other) => other.id === (route.from === id ? route.to : route.from))?.name}`}
              note={route.summary}
              {...editRoute.onTap({ route, from: id })}
            />
          ))}
        {places.length > 1 && (
          <Button
            label="Add a route"
            look="quiet"
            className="w-full rounded-none border-t text-sm"
            {...editRoute.onTap({ route: null, from: id })}
          />
        )}
      </div>
    </Card>
  );
}
