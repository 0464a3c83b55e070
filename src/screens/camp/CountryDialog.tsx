import type { ReactElement } from 'react';
import type { CampView } from '../../views/camp';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { CheckField } from '../../ui/fields/plain';
import { NumberField, unlessEmpty } from '../../ui/fields/NumberField';

export default function CountryDialog({
  region,
  haven,
  usual,
  countsRests,
}: CampView['country']): ReactElement {
  const { draft, edits, bind, change } = useEdits({ ...region, haven });
  const dcField = (key: 'woodDc' | 'forageDc', label: string): ReactElement | false =>
    usual[key] !== undefined && (
      <NumberField
        label={label}
        name={key}
        placeholder={String(usual[key])}
        value={draft[key] ?? NaN}
        onChange={(dc) => change({ [key]: unlessEmpty(dc) })}
      />
    );
  return (
    <CommandDialog
      title="Wood and forage"
      width="narrow"
      submit="Save"
      command={{ type: 'describeRegion', edits }}
    >
      <p className="text-sm text-muted">
        How hard this land is to live off. It holds from camp to camp until you change it.
      </p>
      <div className="grid grid-cols-2 gap-2">
        {dcField('woodDc', 'Firewood DC')}
        {dcField('forageDc', 'Foraging DC')}
      </div>
      <div>
        <CheckField label="Foragers have advantage" {...bind('forageAdvantage')} />
        {countsRests && (
          <CheckField label="This camp is a haven: rests are refilled and free" {...bind('haven')} />
        )}
      </div>
    </CommandDialog>
  );
}
