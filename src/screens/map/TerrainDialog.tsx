import type { ReactElement } from 'react';
import type { OwnTerrain } from '../../rules/state/map';
import { NumberField, SelectField, TextField, unlessEmpty } from '../../ui/fields';
import { useEdits } from '../../ui/use-draft';
import { EditDialog } from '../town/parts';
import { TERRAINS } from '../travel/LegFields';

const LOOKS: { value: OwnTerrain['look']; label: string }[] = [
  { value: 'plain', label: 'An outline' },
  { value: 'trees', label: 'Trees' },
  { value: 'peaks', label: 'Peaks' },
  { value: 'water', label: 'A lake' },
  { value: 'floes', label: 'Ice floes' },
  { value: 'ice', label: 'A glacier' },
];

const NEW: Omit<OwnTerrain, 'id'> = {
  name: '',
  travelledAs: 'tundra',
  woodDc: null,
  forageDc: null,
  look: 'plain',
};

export default function TerrainDialog({ terrain }: { terrain: OwnTerrain | null }): ReactElement {
  const { draft, edits, bind, change } = useEdits(terrain ?? NEW);
  const dcField = (key: 'woodDc' | 'forageDc', label: string): ReactElement => (
    <NumberField
      label={label}
      name={key}
      placeholder="As usual"
      value={draft[key] ?? NaN}
      onChange={(dc) => change({ [key]: unlessEmpty(dc) })}
    />
  );
  return (
    <EditDialog
      title={terrain ? terrain.name : 'Add a terrain'}
      command={{ type: 'saveTerrain', id: terrain?.id ?? null, edits: terrain ? edits : draft }}
      removal={terrain && { type: 'removeTerrain', terrain: terrain.id }}
    >
      <TextField label="Name" first={!terrain} {...bind('name')} />
      <div className="grid grid-cols-2 gap-2">
        <SelectField label="Travelled as" choices={TERRAINS} {...bind('travelledAs')} />
        <SelectField label="Drawn as" choices={LOOKS} {...bind('look')} />
        {dcField('woodDc', 'Wood DC')}
        {dcField('forageDc', 'Forage DC')}
      </div>
    </EditDialog>
  );
}
