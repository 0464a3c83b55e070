import type { ReactElement } from 'react';
import type { CommandOf } from '../../../rules/play/command-list';
import { useDraft } from '../../../ui/use-draft';
import { CommandDialog } from '../../shared/CommandDialog';
import { usePartyWord } from '../../shared/use-party-word';
import { AmountField } from '../../shared/AmountField';
import { NumberField, unlessEmpty } from '../../../ui/fields/NumberField';
import { SelectField } from '../../../ui/fields/plain';

type From = CommandOf<'loadSlope'>['from'];

const PLACES: { value: From; label: string }[] = [
  { value: 'lead', label: 'A rolled distance ahead of the lead' },
  { value: 'rear', label: 'A rolled distance behind the rear' },
];

export default function SlopeDialog(): ReactElement {
  const places = [...PLACES, { value: 'party' as const, label: `Right above the ${usePartyWord()}` }];
  const { draft, bind } = useDraft({ from: 'lead' as From, upslopeFeet: 300, widthFeet: NaN, rounds: NaN });
  const sizes = { widthFeet: unlessEmpty(draft.widthFeet), rounds: unlessEmpty(draft.rounds) };
  return (
    <CommandDialog
      title="Avalanche"
      width="narrow"
      submit="Draw the slope"
      command={{ type: 'loadSlope', ...draft, ...sizes }}
    >
      <p className="text-sm text-muted">
        Nothing moves until you set it off, and you can drag the slide or anyone under it first.
      </p>
      <SelectField label="Its centre" choices={places} {...bind('from')} />
      <div className="grid grid-cols-3 gap-3">
        <AmountField measure="feet" label="Upslope" {...bind('upslopeFeet')} />
        <AmountField measure="feet" label="Width" placeholder="Roll" {...bind('widthFeet')} />
        <NumberField label="Rounds" placeholder="Roll" {...bind('rounds')} />
      </div>
    </CommandDialog>
  );
}
