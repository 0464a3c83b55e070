import { Layers, PackageOpen, Pentagon, Route, Spline } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useView } from '../../app/store';
import { matches } from '../../text/search';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { editRoute } from './openers';
import { RowButton } from './parts';
import { takeUp } from './tool';
import { moveBelongings } from '../town/openers';
import { listCountry } from './panel-openers';
import { TextField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

/** Any more are a search away. */
const SHOWN = 10;

interface Choosing {
  onChoose: (place: string) => void;
}

export function PlacesCard({ onChoose }: Choosing): ReactElement {
  const { places, whom } = useView('map');
  const [search, setSearch] = useState('');
  const named = places.filter(({ unnamed, here }) => here || !unnamed);
  const found = named.filter(({ name }) => matches(name, search));
  return (
    <Card title="Places" aside="Or tap any spot" className="pb-1">
      {(named.length > SHOWN || search) && (
        <TextField
          label="Find a place"
          type="search"
          placeholder="Find a place"
          hideLabel
          className="mt-2"
          value={search}
          onChange={setSearch}
        />
      )}
      <p className="mt-2 text-small text-muted">In a straight line from {whom}</p>
      <div className="mt-1 grid grid-cols-2 gap-x-3">
        {found.slice(0, SHOWN).map(({ id, name, bearing }) => (
          <RowButton key={id} name={name} note={bearing} stacked onClick={() => onChoose(id)} />
        ))}
      </div>
      {found.length > SHOWN && (
        <p className="py-2 text-sm text-muted">And {found.length - SHOWN} more, further off.</p>
      )}
    </Card>
  );
}

export function BusinessCard({ onChoose }: Choosing): ReactElement | false {
  const { business } = useView('map');
  return (
    business.length > 0 && (
      <Card title="To come back to" className="pb-1">
        <div className="mt-2">
          {business.map(({ id, name, lines }) => (
            <button
              key={id}
              type="button"
              className="min-h-11 w-full border-t py-1.5 text-left text-sm"
              onClick={() => onChoose(id)}
            >
              <span className="block truncate font-medium">{name}</span>
              {lines.map((line, index) => (
                <span key={index} className="line-clamp-2 text-small text-muted">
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

export function DrawCard(): ReactElement {
  const party = usePartyWord();
  const [nearest, second] = useView('map').places;
  return (
    <Card title="Change the map">
      <div className="mt-2 grid grid-cols-2 gap-1.5 text-sm *:gap-1 *:px-1">
        <Button
          label="Add a route"
          icon={Route}
          disabled={!second}
          {...editRoute.onTap({ route: null, from: nearest?.id ?? '' })}
        />
        <Button
          label="Draw a route"
          icon={Spline}
          disabled={!second}
          onClick={() => takeUp({ kind: 'route', points: [], from: null, route: null })}
        />
        <Button
          label="Draw a region"
          icon={Pentagon}
          onClick={() => takeUp({ kind: 'region', points: [], region: null })}
        />
        <Button label="Regions and terrains" text="Regions" icon={Layers} {...listCountry.onTap({})} />
        <Button
          label={`Leave a cache where the ${party} is`}
          icon={PackageOpen}
          className="col-span-2"
          {...moveBelongings.onTap({ collecting: false })}
        />
      </div>
    </Card>
  );
}
