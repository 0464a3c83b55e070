import type { ReactElement } from 'react';
import type { Place } from '../../rules/state/map';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog, OtherAction, RemoveAction } from '../shared/CommandDialog';
import { TERRAINS } from '../travel/LegFields';
import { SHELTERS } from '../town/parts';
import { PointFields } from './parts';
import { CheckField, SelectField, TextField } from '../../ui/fields/plain';
import { NumberField } from '../../ui/fields/NumberField';
import { usePartyWord } from '../shared/use-party-word';

interface Props {
  place: (Place & { here: boolean }) | null;
  /** For a new place on a spot that was tapped. */
  at?: Partial<Place>;
}

const USUAL = {
  name: '',
  town: false,
  terrain: 'tundra' as Place['terrain'],
  fishing: false,
  shop: false,
  pricePercent: 100,
  haven: false,
  shelter: null as Place['shelter'],
  secret: false,
  notes: '',
};

export default function PlaceDialog({ place, at }: Props): ReactElement {
  const party = usePartyWord();
  const { draft, edits, bind, change } = useEdits({ ...USUAL, ...at, ...place });
  return (
    <CommandDialog
      title={place ? place.name : 'Add a place'}
      submit="Save"
      command={{ type: 'savePlace', id: place?.id ?? null, edits: place ? edits : draft }}
      actions={(send) =>
        place &&
        !place.here && (
          <>
            <RemoveAction send={send} command={{ type: 'removePlace', place: place.id }} />
            <OtherAction
              label={`Put the ${party} here`}
              send={send}
              command={{ type: 'placeParty', place: place.id }}
            />
          </>
        )
      }
    >
      <TextField label="Name" first={!place || place.unnamed} {...bind('name')} />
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
        <CheckField label="Secret: kept from the players until they get there" {...bind('secret')} />
      </div>
      <TextField label="Notes, shown to you on arrival" lines={2} {...bind('notes')} />
      {draft.position && (
        <PointFields name="position" value={draft.position} onChange={(position) => change({ position })} />
      )}
    </CommandDialog>
  );
}
