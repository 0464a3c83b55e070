import type { ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { Option } from '../../engine/views/parts';
import type { TownView } from '../../engine/views/town/screen';
import { Button } from '../../ui/Button';
import { SelectField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { LegFields, NEW_LEG } from '../travel/LegFields';

export default function KnownRouteDialog({
  route,
  places,
}: {
  route: TownView['routes'][number] | null;
  places: Option[];
}): ReactElement {
  const { from = places[0]?.value ?? '', to = places.at(-1)?.value ?? '', legs = [NEW_LEG] } = route ?? {};
  const { draft, bind } = useDraft({ from, to, legs });
  return (
    <CommandDialog
      title={route ? 'Edit the route' : 'Add a route'}
      submit="Save"
      command={{ type: 'saveRoute', id: route?.id ?? null, ...draft }}
      actions={(send) =>
        route && (
          <Button
            label="Remove"
            look="danger"
            className="mr-auto"
            onClick={() => send(() => attempt({ do: { type: 'removeRoute', route: route.id } }))}
          />
        )
      }
    >
      <div className="grid grid-cols-2 gap-2">
        <SelectField label="From" choices={places} {...bind('from')} />
        <SelectField label="To" choices={places} {...bind('to')} />
      </div>
      <LegFields {...bind('legs')} />
    </CommandDialog>
  );
}
