import type { ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { TownView } from '../../engine/views/town/screen';
import { Button } from '../../ui/Button';
import { CheckField, SelectField, TextField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { TERRAINS } from '../travel/LegFields';

export default function PlaceDialog({ place }: { place: TownView['places'][number] | null }): ReactElement {
  const { name = '', town = false, terrain = 'tundra', fishing = false } = place ?? {};
  const { draft, bind } = useDraft({ name, town, terrain, fishing });
  return (
    <CommandDialog
      title={place ? place.name : 'Add a place'}
      submit="Save"
      command={{ type: 'savePlace', id: place?.id ?? null, ...draft }}
      actions={(send) =>
        place &&
        !place.here && (
          <>
            <Button
              label="Remove"
              look="danger"
              className="mr-auto"
              onClick={() => send(() => attempt({ do: { type: 'removePlace', place: place.id } }))}
            />
            <Button
              label="Put the party here"
              onClick={() => send(() => attempt({ do: { type: 'placeParty', place: place.id } }))}
            />
          </>
        )
      }
    >
      <div className="grid grid-cols-[2fr_1fr] gap-2">
        <TextField label="Name" first={!place} {...bind('name')} />
        <SelectField label="Ground" choices={TERRAINS} {...bind('terrain')} />
      </div>
      <div>
        <CheckField label="A town: it keeps off the cold and feeds the party" {...bind('town')} />
        <CheckField label="On a lake with fish" {...bind('fishing')} />
      </div>
    </CommandDialog>
  );
}
