import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { EntryView } from '../../views/entries';
import type { Day } from './days';
import { EntryRow, GroupTag } from './EntryRow';

interface FoldProps {
  /** Stands where an entry has its time. */
  time?: string;
  entries: readonly EntryView[];
  brief: boolean;
  children: ReactNode;
}

function Fold({ time, entries, brief, children }: FoldProps): ReactElement {
  const [open, setOpen] = useState(false);
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        className="grid min-h-11 w-full grid-cols-[2.9rem_minmax(0,1fr)_auto] content-center py-1 text-left"
        onClick={() => setOpen(!open)}
      >
        <span className="pt-px text-small text-muted tabular-nums">{time}</span>
        {children}
        <Chevron size={16} className="mt-0.5 ml-1 text-muted" />
      </button>
      {open && (
        <ol className="mb-1 border-l pl-2">
          {entries.map((entry) => (
            <EntryRow key={entry.index} entry={entry} brief={brief} />
          ))}
        </ol>
      )}
    </li>
  );
}

/** What matters in a day, and then its routine in one line that opens. `unfolded` starts with its dice showing. */
export function DayLines({
  day: { lines, routine },
  unfolded,
  brief = false,
}: {
  day: Day;
  unfolded?: EntryView;
  brief?: boolean;
}): ReactElement {
  const topics = new Set(routine.map(({ topic }) => topic).reverse());
  return (
    <ol>
      {lines.map((line) => {
        const [entry] = line;
        return entry.fact && line.length > 1 ? (
          <Fold key={`fact ${entry.fact.first}`} time={entry.time} entries={line} brief={brief}>
            <span className="line-clamp-5">
              <GroupTag entry={entry} />
              {entry.fact.text}
            </span>
          </Fold>
        ) : (
          <EntryRow key={entry.index} entry={entry} unfolded={entry === unfolded} brief={brief} />
        );
      })}
      {routine.length > 0 && (
        <Fold entries={routine} brief={brief}>
          <span className="truncate text-muted">Routine: {[...topics].join(', ')}</span>
        </Fold>
      )}
    </ol>
  );
}
