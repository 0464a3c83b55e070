import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { matches } from '../../text/search';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { TINTS, type Tone } from '../../ui/tones';
import type { RowView } from '../../views/tables/rows';

const PAGE = 100;
/** A shorter table is taken in at a glance. */
const SEARCH_FROM = 21;

export function Notes({ notes, tone }: { notes: readonly string[]; tone: Tone }): ReactNode {
  return notes.map((note, index) => (
    <p
      key={index}
      role={tone === 'bad' ? 'alert' : undefined}
      className={`rounded-xl px-3 py-2 text-sm wrap-anywhere ${TINTS[tone]}`}
    >
      <span className="line-clamp-6">{note}</span>
    </p>
  ));
}

/** A number finds the row that has it, and anything else is looked for in the words. */
function isFound({ range, words, tags, foes }: RowView, search: string): boolean {
  if (!/^\d+$/.test(search)) return matches([words, ...tags, foes].join(' '), search);
  const [from = 0, to = from] = range.split('–').map(Number);
  return from <= Number(search) && Number(search) <= to;
}

function Words({ row: { words, tags, foes } }: { row: RowView }): ReactElement {
  return (
    <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
      {foes && <p className="line-clamp-3 font-semibold">{foes}</p>}
      {words && (
        <p dir="auto" className="line-clamp-16 whitespace-pre-line">
          {words}
        </p>
      )}
      <p className="flex flex-wrap gap-1 empty:hidden">
        {tags.map((tag) => (
          <span key={tag} className="max-w-full truncate rounded-md bg-raised px-1.5 py-0.5 text-xs">
            {tag}
          </span>
        ))}
      </p>
      {!words && !tags.length && <p className="text-muted">Nothing</p>}
    </div>
  );
}

interface RowListProps<Row> {
  rows: readonly Row[];
  /** What stands at the end of a row. */
  action?: (row: Row) => ReactNode;
}

/** A page at a time, so that 10,000 rows draw as quickly as 100. */
export function RowList<Row extends RowView>({ rows, action }: RowListProps<Row>): ReactElement {
  const [{ search, page }, setLook] = useState({ search: '', page: 0 });
  const found = useMemo(
    () => (search.trim() ? rows.filter((row) => isFound(row, search.trim())) : rows),
    [rows, search],
  );
  const first = PAGE * Math.max(0, Math.min(page, Math.ceil(found.length / PAGE) - 1));
  const shown = found.slice(first, first + PAGE);
  const turn = (by: number): void => setLook({ search, page: first / PAGE + by });
  const figure = (count: number): string => count.toLocaleString('en');
  return (
    <div>
      <div className="mb-1 flex flex-wrap items-center gap-2 empty:hidden">
        {(rows.length >= SEARCH_FROM || search) && (
          <TextField
            type="search"
            label="Find a row"
            hideLabel
            placeholder="Find by words or number"
            className="min-w-44 flex-1"
            value={search}
            onChange={(typed) => setLook({ search: typed, page: 0 })}
          />
        )}
        {found.length > PAGE && (
          <div className="flex items-center gap-2 text-sm text-muted tabular-nums">
            <Button
              label="Earlier rows"
              text=""
              icon={ChevronLeft}
              data-repeats
              disabled={!first}
              onClick={() => turn(-1)}
            />
            {figure(first + 1)}–{figure(first + shown.length)} of {figure(found.length)}
            <Button
              label="Later rows"
              text=""
              icon={ChevronRight}
              data-repeats
              disabled={first + PAGE >= found.length}
              onClick={() => turn(1)}
            />
          </div>
        )}
      </div>
      {search && !found.length && <p className="py-2 text-sm text-muted">No row has that.</p>}
      {/* With no buttons in it, the keyboard needs the list itself to scroll by. */}
      <ul aria-label="Rows" tabIndex={action ? undefined : 0} className="divide-y text-sm">
        {shown.map((row, index) => (
          <li key={first + index} className="flex items-start gap-3 py-2">
            <span className="min-w-6 shrink-0 @md:min-w-12 text-right font-semibold text-accent tabular-nums">
              {row.range}
            </span>
            <Words row={row} />
            {action?.(row)}
          </li>
        ))}
      </ul>
    </div>
  );
}
