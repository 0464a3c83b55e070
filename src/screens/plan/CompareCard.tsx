import { BookOpen, Check, Plus, SlidersHorizontal, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { useView } from '../../app/store';
import type { Cell, Comparison } from '../../views/forecast/comparison';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { addOption, usePlan } from './draft';
import { openTrip } from './openers';
import { INKS } from './parts';

const buildOption = dialog(() => import('./OptionDialog'));

function Figure({ cell }: { cell: Cell | null }): ReactElement {
  if (!cell) return <span className="text-muted">…</span>;
  return (
    <span className={`${INKS[cell.tone]} ${cell.best ? 'font-semibold' : ''}`}>
      {cell.text}
      {cell.best && <Check size={14} aria-label="best" className="ml-1 inline" />}
    </span>
  );
}

/** On a phone, each row's label takes a line of its own above the figures. */
function Table({ names, rows, onRemove }: Comparison & { onRemove: (option: number) => void }): ReactElement {
  const row = 'col-span-full grid grid-cols-subgrid gap-x-2 py-1.5';
  const label = 'text-muted @max-xl:col-span-full @max-xl:text-small';
  return (
    <div
      role="table"
      aria-label="Options side by side"
      className="mt-1 grid grid-cols-(--columns) gap-x-2 text-sm tabular-nums @xl:grid-cols-[11.5rem_var(--columns)]"
      style={{ ['--columns' as string]: `repeat(${names.length}, minmax(0, 1fr))` }}
    >
      <div role="row" className={row}>
        <span role="columnheader" className={label}>
          <span className="sr-only">Measure</span>
        </span>
        {names.map((name, i) => (
          <div key={i} role="columnheader" className="flex flex-col justify-between font-semibold">
            {name}
            <div className="-ml-3 flex flex-wrap">
              <Button
                label={`Read a trip: ${name}`}
                text=""
                icon={BookOpen}
                look="quiet"
                disabled={!rows[0]?.cells[i]}
                onClick={() => openTrip({ option: i ? i - 1 : null, kind: 'typical' })}
              />
              {i > 0 && (
                <Button
                  label={`Remove: ${name}`}
                  text=""
                  icon={X}
                  look="quiet"
                  onClick={() => onRemove(i - 1)}
                />
              )}
            </div>
          </div>
        ))}
      </div>
      {rows.map(({ label: text, cells }) => (
        <div key={text} role="row" className={`${row} border-t`}>
          <span role="rowheader" className={label}>
            {text}
          </span>
          {cells.map((cell, i) => (
            <span key={i} role="cell">
              <Figure cell={cell} />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function CompareCard({ comparison }: { comparison: Comparison }): ReactElement {
  const { suggestions, mostOptions } = useView('plan');
  const { draft, change } = usePlan();
  const { options } = draft;
  const untried = suggestions.filter(({ value }) =>
    options.every((option) => JSON.stringify(option) !== JSON.stringify(value)),
  );
  return (
    <Card title="What if…" aside={`Up to ${mostOptions} options on the same dice. The campaign is untouched`}>
      {comparison.names.length > 1 && (
        <Table {...comparison} onRemove={(index) => change({ options: options.toSpliced(index, 1) })} />
      )}
      {options.length < mostOptions && (
        <div className="mt-2 flex flex-wrap gap-2 text-sm">
          {untried.map(({ label, value }) => (
            <Button key={label} label={label} icon={Plus} onClick={() => addOption(value)} />
          ))}
          <Button
            label="Something else"
            icon={SlidersHorizontal}
            look="quiet"
            {...buildOption.onTap({ conduct: draft.conduct })}
          />
        </div>
      )}
    </Card>
  );
}
