import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { Warnings } from '../shared/Why';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

export default function OutfitDialog(): ReactElement | undefined {
  const { draft, bind } = useDraft({
    foodDays: 5,
    woodPounds: 16,
    tents: true,
    snowshoes: true,
    payer: null as string | null,
  });
  const wanted = {
    ...draft,
    foodDays: draft.foodDays || 0,
    woodPounds: draft.woodPounds || 0,
    pay: draft.payer !== null,
    payer: draft.payer ?? undefined,
  };
  const preview = useQuery('outfitPreview', wanted);
  return (
    preview && (
      <CommandDialog
        title="Outfit for winter"
        submit="Outfit everyone"
        command={{ type: 'outfit', ...wanted }}
      >
        <p className="text-sm text-muted">
          Everyone gets the warm clothing and bedroll that they lack. Shared gear goes to whoever can best
          carry it.
        </p>
        <div className="grid grid-cols-2 gap-x-3 gap-y-1">
          {preview.counts.food && <NumberField label="Days of food" {...bind('foodDays')} />}
          {preview.counts.wood && <AmountField measure="pounds" label="Firewood" {...bind('woodPounds')} />}
          <CheckField label="Tents" className="col-start-1" {...bind('tents')} />
          <CheckField label="Snowshoes" {...bind('snowshoes')} />
          <SelectField
            label="Who pays"
            className="col-span-2"
            choices={[{ value: null, label: 'Nobody: they have it already' }, ...preview.payers]}
            {...bind('payer')}
          />
        </div>
        <section aria-label="What they get" className="rounded-2xl bg-page p-3.5 text-sm">
          <p className="mb-1 font-semibold">
            {preview.lines.length ? `They get ${preview.total}` : 'They have all of that already.'}
          </p>
          <ul className="text-muted @md:columns-2">
            {preview.lines.map((line) => (
              <li key={line} className="truncate">
                {line}
              </li>
            ))}
          </ul>
          <Warnings warnings={preview.warnings} className="mt-2" />
        </section>
      </CommandDialog>
    )
  );
}
