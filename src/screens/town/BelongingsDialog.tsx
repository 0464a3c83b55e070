import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { QueryInput } from '../../views/queries';
import { Button } from '../../ui/Button';
import { matches } from '../../text/search';
import { CommandDialog } from '../shared/CommandDialog';
import { Warnings } from '../shared/Why';
import { CheckField, TextField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

/** Any more are a search away. */
const SHOWN = 60;

function FeedWarnings({ command }: { command: QueryInput<'feedWarnings'> }): ReactElement {
  return (
    <Warnings
      warnings={useQuery('feedWarnings', command) ?? []}
      className="sticky bottom-0 bg-card py-1 empty:hidden"
    />
  );
}

export default function BelongingsDialog({ collecting }: { collecting: boolean }): ReactElement | undefined {
  const all = useQuery('belongings', collecting);
  const [search, setSearch] = useState('');
  const [stable, setStable] = useState<string[]>([]);
  const [counts, setCounts] = useState<Record<string, number | null>>({});
  if (!all) return undefined;

  const found = all.items.filter(({ name }) => matches(name, search));
  const animals = all.stable.filter(({ label }) => matches(label, search));
  const items = Object.fromEntries(
    Object.entries(counts).flatMap(([id, count]) => (count === null ? [] : [[id, count]])),
  );
  const command = { type: collecting ? 'takeBack' : 'leaveHere', stable, items } as const;
  function chooseAll(): void {
    setStable([...new Set([...stable, ...animals.map(({ value }) => value)])]);
    setCounts({ ...counts, ...Object.fromEntries(found.map(({ id, count }) => [id, count])) });
  }

  return (
    <CommandDialog
      title={collecting ? 'Take things back' : 'Leave things here'}
      submit={collecting ? 'Take them' : 'Leave them'}
      command={command}
      actions={() => <Button label="Choose all" className="mr-auto" onClick={chooseAll} />}
    >
      <TextField
        label="Search"
        type="search"
        placeholder="Search"
        hideLabel
        value={search}
        onChange={setSearch}
      />
      <ul className="text-sm *:flex *:min-h-13 *:items-center *:gap-2 *:border-t">
        {animals.map(({ value, label }) => (
          <li key={value}>
            <CheckField
              label={label}
              className="flex-1"
              value={stable.includes(value)}
              onChange={(on) => setStable(on ? [...stable, value] : stable.filter((id) => id !== value))}
            />
          </li>
        ))}
        {found.slice(0, SHOWN).map(({ id, name, note, count, byWeight }) => {
          const chosen = counts[id] ?? null;
          return (
            <li key={id}>
              <CheckField
                label={`${name} (${note})`}
                className="flex-1"
                value={chosen !== null}
                onChange={(on) => setCounts({ ...counts, [id]: on ? count : null })}
              />
              {chosen !== null && count !== 1 && (
                <AmountField
                  measure={byWeight ? 'pounds' : undefined}
                  label={byWeight ? name : `${name}: how many`}
                  name={`items.${id}`}
                  hideLabel
                  kind="decimal"
                  className="w-24 shrink-0"
                  value={chosen}
                  onChange={(some) => setCounts({ ...counts, [id]: some })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {found.length > SHOWN && (
        <p className="text-sm text-muted">And {found.length - SHOWN} more. Search to find them.</p>
      )}
      {!found.length && !animals.length && (
        <p className="text-sm text-muted">There is nothing of the kind.</p>
      )}
      <FeedWarnings command={command} />
    </CommandDialog>
  );
}
