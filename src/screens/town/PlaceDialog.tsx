import type { ReactElement } from 'react';
import type { MapPlace } from '../../views/town/map';
import { CheckField, NumberField, SelectField, TextField } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { TERRAINS } from '../travel/LegFields';
import { SHELTERS } from './parts';

export default function PlaceDialog({ place }: { place: MapPlace | null }): ReactElement {
  const { name = '', town = false, terrain = 'tundra', fishing = false } = place ?? {};
  const { shop = false, pricePercent = 100, haven = false, shelter = null } = place ?? {};
  const { draft, edits, bind, change } = useEdits({
    name,
    town,
    terrain,
    fishing,
    shop,
    pricePercent,
    haven,
    shelter,
  });
  return (
    <CommandDialog
      title={place ? place.name : 'Add a place'}
      submit="Save"
      command={{ type: 'savePlace', id: place?.id ?? null, edits: place ? edits : draft }}
      actions={(send) =>
        place &&
        !place.here && (
          <>
            <OtherAction
              label="Remove"
              look="danger"
              className="mr-auto"
              send={send}
              command={{ type: 'removePlace', place: place.id }}
            />
            <OtherAction
              label="Put the party here"
              send={send}
              command={{ type: 'placeParty', place: place.id }}
            />
          </>
        )
      }
    >
      <TextField label="Name" first={!place} {...bind('name')} />
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-3">
        <SelectField label="Ground" choices={TERRAINS} {...bind('terrain')} />
        <SelectField label="Shelter" choices={SHELTERS} {...bind('shelter')} />
        <NumberField label="Prices, % of list" {...bind('pricePercent')} />
      </div>
      <div>
        <CheckField
          label="A town: it keeps off the cold and feeds the party"
          value={draft.town}
          onChange={(isTown) => change(place ? { town: isTown } : { town: isTown, shop: isTown })}
        />
        <CheckField label="Has a shop" {...bind('shop')} />
        <CheckField label="A haven: limited rests come back here" {...bind('haven')} />
        <CheckField label="On a lake with fish" {...bind('fishing')} />
      </div>
    </CommandDialog>
  );
}
