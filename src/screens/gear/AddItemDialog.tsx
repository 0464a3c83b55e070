import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { Option } from '../../views/parts';
import { matches } from '../../text/search';
import { Segments } from '../../ui/Select';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { BLANK_WARE, WareFields } from './WareFields';
import { CheckField, SelectField, TextField } from '../../ui/fields';
import { nameIn } from '../../text/ware-names';
import { useUnits } from '../../app/store';
import { CountField } from '../shared/AmountField';

const SOURCES = [
  { value: false, label: 'From the catalogue' },
  { value: true, label: 'Custom item' },
];

export default function AddItemDialog({
  holder,
  destinations,
  wanted,
}: {
  /** Null shares it out. */
  holder: string | null;
  destinations: Option[];
  /** Opens it on this much of one ware. */
  wanted?: { ware: string; count: number };
}): ReactElement | undefined {
  const form = useQuery('wares');
  const [custom, setCustom] = useState(false);
  const [search, setSearch] = useState(nameIn(useUnits(), wanted?.ware ?? ''));
  const [picked, setPicked] = useState(wanted?.ware);
  const { draft, bind } = useDraft({
    holder,
    count: wanted?.count ?? 1,
    ware: BLANK_WARE,
    keepInCatalogue: false,
  });
  if (!form) return undefined;

  const found = form.catalogue.filter(({ name }) => matches(name, search));
  const chosen = found.find(({ ware }) => ware.name === picked) ?? found[0];
  const ware = custom ? draft.ware : (chosen?.ware ?? BLANK_WARE);
  return (
    <CommandDialog
      title="Add an item"
      submit="Add"
      command={{ type: 'addItem', ...draft, ware, keepInCatalogue: custom && draft.keepInCatalogue }}
    >
      <Segments label="Source" value={custom} choices={SOURCES} onChange={setCustom} />
      {custom ? (
        <>
          <WareFields uses={form.uses} {...bind('ware')} />
          <CheckField label="Keep it in this campaign’s catalogue" {...bind('keepInCatalogue')} />
        </>
      ) : (
        <>
          <TextField
            label="Search the catalogue"
            type="search"
            placeholder="Search"
            hideLabel
            value={search}
            onChange={setSearch}
          />
          <div
            role="radiogroup"
            aria-label="Catalogue"
            className="grid h-72 content-start gap-1.5 overflow-y-auto @lg:grid-cols-2"
          >
            {found.map((listed) => (
              <label
                key={listed.ware.name}
                className="relative min-h-11 min-w-0 cursor-pointer rounded-xl bg-page px-3 py-1.5 text-sm leading-tight has-checked:bg-accent/15 has-checked:inset-ring has-checked:inset-ring-accent has-focus-visible:inset-ring-2"
              >
                <input
                  type="radio"
                  name="catalogue"
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                  checked={listed === chosen}
                  onChange={() => setPicked(listed.ware.name)}
                />
                <span className="block truncate font-medium">{listed.name}</span>{' '}
                <span className="text-small text-muted">{listed.summary}</span>
              </label>
            ))}
            {!found.length && (
              <p className="text-sm text-muted">Nothing of that name. Make it a custom item.</p>
            )}
          </div>
        </>
      )}
      <div className="grid grid-cols-[7rem_1fr] gap-2">
        <CountField byWeight={!custom && !!chosen?.byWeight} {...bind('count')} />
        <SelectField
          label="Held by"
          choices={[{ value: null, label: 'Best fit' }, ...destinations]}
          {...bind('holder')}
        />
      </div>
    </CommandDialog>
  );
}
