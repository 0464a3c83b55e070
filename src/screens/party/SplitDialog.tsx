import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { CommandOf } from '../../rules/play/command-list';
import type { ShareRow, Side, SplitForm } from '../../views/split';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { useDraft } from '../../ui/use-draft';
import { AmountField } from '../shared/AmountField';
import { FormDialog } from '../../ui/FormDialog';
import { PriceField } from '../shared/PriceField';
import { Stores } from '../shared/Stores';
import { Explained, Tags, Warnings } from '../shared/Why';
import { CheckField, SelectField, TextField } from '../../ui/fields/plain';
import { Fieldset } from '../../ui/fields/Field';
import { NumberField } from '../../ui/fields/NumberField';
import { attempt } from '../../app/engine';
import { usePartyWord } from '../shared/use-party-word';

type Split = Required<Omit<CommandOf<'splitParty'>, 'type'>>;

const ORDERS: { value: Split['order']; label: string }[] = [
  { value: 'lead', label: 'Those who go' },
  { value: 'stay', label: 'The others' },
  { value: 'travel', label: 'Both' },
];

function ShareField({
  row: { kind, name, measure, going, staying },
  typed = going,
  onChange,
}: {
  row: ShareRow;
  typed: number | undefined;
  onChange: (value: number) => void;
}): ReactElement {
  const field = { name: `shares.${kind}`, value: typed, onChange };
  return (
    <div>
      {measure === 'count' && <NumberField label={name} {...field} />}
      {measure === 'pounds' && <AmountField label={name} measure="pounds" kind="decimal" {...field} />}
      {measure === 'cp' && <PriceField label={`${name}, gp`} {...field} />}
      <p className="mt-0.5 text-small leading-tight text-muted">Leaves {staying}</p>
    </div>
  );
}

function SideCard({ title, side, inTown }: { title: string; side: Side; inTown: boolean }): ReactElement {
  return (
    <section aria-label={title} className="@container min-w-0 space-y-1.5 rounded-2xl border p-3">
      <h3 className="line-clamp-2 font-semibold">
        {title} <span className="font-normal text-muted">{side.who}</span>
      </h3>
      <Explained why={side.pace.why} className="text-sm">
        <span className="line-clamp-3">{side.pace.text}</span>
      </Explained>
      <Stores stores={side.stores} className="grid-cols-1!" />
      <Warnings warnings={side.wants} />
      <p className="text-small text-muted">{inTown ? 'Tonight, if they camp in the wild' : 'Tonight'}</p>
      <Tags badges={side.tonight} />
    </section>
  );
}

function SplitSheet({ form }: { form: SplitForm }): ReactElement {
  const party = usePartyWord();
  const blank: Split = { name: form.name, members: [], vehicles: [], animals: [], shares: {}, order: 'lead' };
  const { draft, bind, change } = useDraft(blank);
  const { name, ...split } = draft;
  // An emptied field is a share of nothing.
  const shares = Object.fromEntries(Object.entries(draft.shares).map(([kind, typed]) => [kind, typed || 0]));
  const command = { type: 'splitParty', ...split, shares } as const;
  const { fault, outcome } = useQuery('splitPreview', command) ?? {};
  const isReady = draft.members.length > 0;

  /** A sled or a mount that is ticked before anyone else brings those who ride it, and a rider takes their mount. */
  function tick(
    list: 'members' | 'vehicles' | 'animals',
    id: string,
    goes: boolean,
    crew: string[] = [],
  ): void {
    const members = goes && !isReady ? crew : draft.members;
    const mounts = form.animals.flatMap(({ value, crew: riders }) =>
      goes && list === 'members' && riders.includes(id) ? value : [],
    );
    change({
      members,
      animals: [...new Set([...draft.animals, ...mounts])],
      [list]: goes ? [...draft[list], id] : draft[list].filter((other) => other !== id),
    });
  }
  const ticks = (list: 'members' | 'vehicles' | 'animals'): ReactElement[] =>
    form[list].map((one: SplitForm['members'][number] & { crew?: string[] }) => (
      <CheckField
        key={one.value}
        label={one.label}
        value={draft[list].includes(one.value)}
        onChange={(goes) => tick(list, one.value, goes, one.crew)}
      />
    ));

  return (
    <FormDialog
      title={`Split the ${party}`}
      width="wide"
      submit="Split"
      onSubmit={() => attempt({ do: { ...command, name }, follow: draft.order !== 'stay' })}
    >
      <div className="grid grid-cols-2 gap-2">
        <TextField
          label="The new group’s name"
          className={form.hasCourse ? '' : 'col-span-2'}
          {...bind('name')}
        />
        {form.hasCourse && (
          <SelectField label="Who keeps to the course" choices={ORDERS} {...bind('order')} />
        )}
      </div>
      <Fieldset legend="Who goes" className="grid grid-cols-2 gap-x-3 @lg:grid-cols-4">
        {ticks('members')}
        {ticks('vehicles')}
        {ticks('animals')}
      </Fieldset>
      <div aria-live="polite" className="empty:hidden">
        {(form.fault ?? (isReady && fault)) && (
          <Alert tone="warn" icon={TriangleAlert} title={form.fault ?? fault ?? ''} />
        )}
      </div>
      {!isReady && !form.fault && (
        <p className="text-sm text-muted">Tick who goes, to see their share and how each side would fare.</p>
      )}
      {isReady && outcome && (
        <>
          {outcome.shares.length > 0 && (
            <Fieldset legend="They take" className="grid grid-cols-3 gap-2 @lg:grid-cols-6">
              {outcome.shares.map((row) => (
                <ShareField
                  key={row.kind}
                  row={row}
                  typed={draft.shares[row.kind]}
                  onChange={(value) => change({ shares: { ...draft.shares, [row.kind]: value } })}
                />
              ))}
            </Fieldset>
          )}
          {Object.keys(shares).length > 0 && (
            <Button label="Share by head again" look="quiet" onClick={() => change({ shares: {} })} />
          )}
          <div className="grid gap-2 @lg:grid-cols-2">
            <SideCard title="Going" side={outcome.going} inTown={outcome.inTown} />
            <SideCard title="Staying" side={outcome.staying} inTown={outcome.inTown} />
          </div>
        </>
      )}
    </FormDialog>
  );
}

export default function SplitDialog(): ReactElement | undefined {
  const form = useQuery('splitForm');
  return form && <SplitSheet form={form} />;
}
