import { memo, useState, type ReactElement } from 'react';
import type { EntryView } from '../../views/entries';
import { late } from '../shared/late';

const Workings = late(() => import('./Workings'));

export function GroupTag({ entry: { groupName } }: { entry: EntryView }): ReactElement | null {
  return groupName ? <span className="block truncate text-xs text-accent">{groupName}</span> : null;
}

/** `unfolded` is how it starts; the DM's own tap outranks that. */
function Row({
  entry,
  unfolded = false,
  brief = false,
}: {
  entry: EntryView;
  unfolded?: boolean;
  brief?: boolean;
}): ReactElement {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const { time, text, lead, kind, rolls, details, ruleTitle, note, to, matters, weight } = entry;
  const hasMore = rolls.length > 0 || details.length > 0 || !!ruleTitle || !!note;
  const isWritten = kind === 'note' || kind === 'evening';
  const emphasis = isWritten
    ? 'border-l-2 border-accent pl-2 whitespace-pre-wrap'
    : !matters
      ? 'text-muted'
      : weight === 'turning'
        ? 'font-semibold'
        : '';
  const open = hasMore && (chosen ?? unfolded);
  const line = (
    <>
      <span className="pt-px text-small text-muted tabular-nums">{time}</span>
      <span className={emphasis}>
        <GroupTag entry={entry} />
        <span dir={isWritten ? 'auto' : undefined} className={brief ? 'line-clamp-5' : 'block'}>
          <b className="font-semibold">{lead}</b>
          {text.slice(lead.length)}
        </span>
        {note && <span className="block text-xs text-muted">{to === 'all' ? 'Public' : 'Private'} note</span>}
        {kind === 'encounter' && matters && !open && (
          <span className="line-clamp-2 text-small text-muted">{details[0]}</span>
        )}
      </span>
    </>
  );
  const row = 'col-span-2 grid min-h-11 grid-cols-subgrid content-center py-1 text-left';
  return (
    <li className="grid grid-cols-[2.9rem_minmax(0,1fr)]">
      {hasMore ? (
        <button type="button" aria-expanded={open} className={row} onClick={() => setChosen(!open)}>
          {line}
        </button>
      ) : (
        <div className={row}>{line}</div>
      )}
      {open && <Workings entry={entry} />}
    </li>
  );
}

/** By content, because each new entry moves all the others along a list that is sent afresh. */
export const EntryRow = memo(Row, (before, after) => JSON.stringify(before) === JSON.stringify(after));
