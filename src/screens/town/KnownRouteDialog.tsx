import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import type { MapRoute } from '../../views/town/map';
import { SelectField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { LegFields, NEW_LEG } from '../travel/LegFields';
import { EditDialog } from './parts';

export default function KnownRouteDialog({
  route,
  from,
}: {
  route: MapRoute | null;
  from: string;
}): ReactElement {
  const places = useView('town').map.places.map(({ id, name }) => ({ value: id, label: name }));
  const { draft, edits, bind } = useEdits({
    from: route?.from ?? from,
    to: route?.to ?? places.findLast(({ value }) => value !== from)?.value ?? from,
    legs: route?.legs ?? [NEW_LEG],
  });
  return (
    <EditDialog
      title={route ? 'Edit the route' : 'Add a route'}

      command={{ type: 'saveRoute', id: route?.id ?? null, edits: route ? edits : draft }}
      removal={route ? { type: 'removeRoute', route: route.id } : null}
    >
      <div className="grid grid-cols-2 gap-2">
        <SelectField label="From" choices={places} {...bind('from')} />
        <SelectField label="To" choices={places} {...bind('to')} />
      </div>
      <LegFields {...bind('legs')} />
    </EditDialog>
  );
}
