import { memo, useState, type ReactElement } from 'react';
import { act, run } from '../../app/engine';
import type { EntryView } from '../../views/entries';
import { explain } from '../shared/Why';
import { addNote } from './openers';

type Roll = EntryView['rolls'][number];

const LINK = 'min-h-11 text-left text-accent';

function Sum({ roll }: { roll: Roll }): ReactElement {
  const { faces, kept, parts, total, dc, passed, dice } = roll;
  const against = dc === null ? '' : ` against DC ${dc}`;
  if (!faces.length)
    return (
      <p>
        {total === null ? passed ? 'Passed' : 'Failed' : <b className="text-ink">{total}</b>}
        {against}
        {dice.includes('d') && ', rolled at the table'}
      </p>
    );
  return (
    <p className="leading-6">
      {faces.map((face, index) => (
        <span
          key={index}
          className={`mr-1 rounded-md border border-muted/50 px-1.5 py-px whitespace-nowrap tabular-nums ${kept === null || index === faces.indexOf(kept) ? 'text-ink' : 'line-through'}`}
        >
          {face}
        </span>
      ))}
      {parts.map(({ label, value }) => `${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label} `)}
      {faces.length + parts.length > 1 ? (
        <>
          = <b className="text-ink">{total}</b>
        </>
      ) : (
        `on a ${dice.replace(/^1d/, 'd')}`
      )}
      {against}
    </p>
  );
}

function NoteActions({ entry: { note, text, to } }: { entry: EntryView }): ReactElement | null {
  if (!note) return null;
  const { at, isPinned } = note;
  return (
    <p className="-my-2 flex gap-4">
      <button
        type="button"
        className={`${LINK} min-w-11`}
        onClick={() =>
          void run(isPinned ? { type: 'unpinNote', at, text } : { type: 'pinNote', at, text, to })
        }
      >
        {isPinned ? 'Unpin' : 'Pin'}
      </button>
      {to === 'dm' && (
        <button type="button" className={LINK} {...addNote.onTap({ telling: text })}>
          Tell the players
        </button>
      )}
    </p>
  );
}

export function GroupTag({ entry: { groupName } }: { entry: EntryView }): ReactElement | null {
  return groupName ? <span className="block truncate text-xs text-accent">{groupName}</span> : null;
}

function Workings({ entry }: { entry: EntryView }): ReactElement {
  const { rolls, details, rule, ruleTitle, changeable } = entry;
  return (
    <div className="col-start-2 mb-1.5 rounded-xl bg-raised/60 px-2.5 py-2 text-[13px] text-muted">
      {rolls.map((roll) => (
        <div key={roll.key} role="group" aria-label={roll.title}>
          {rolls.length > 1 && <p className="text-ink">{roll.title}</p>}
          <Sum roll={roll} />
          {roll.edge && <p>{roll.edge}.</p>}
          {changeable && (
            <p className="-my-1.5 flex gap-4">
              <button
                type="button"
                className={LINK}
                onClick={() => void act({ changeRoll: roll.key, how: 'ask' })}
              >
                Change this roll
              </button>
              <button
                type="button"
                className={LINK}
                onClick={() => void act({ changeRoll: roll.key, how: 'app' })}
              >
                Reroll
              </button>
            </p>
          )}
        </div>
      ))}
      {details.map((detail, index) => (
        <p key={index}>{detail}</p>
      ))}
      <NoteActions entry={entry} />
      {rule && ruleTitle && (
        <button
          type="button"
          className={`${LINK} -my-2 block`}
          {...explain.onTap({ title: ruleTitle, lines: [], rule })}
        >
          Rule: {ruleTitle}
        </button>
      )}
    </div>
  );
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
      <span className="pt-px text-[13px] text-muted tabular-nums">{time}</span>
      <span className={emphasis}>
        <GroupTag entry={entry} />
        <span dir={isWritten ? 'auto' : undefined} className={brief ? 'line-clamp-5' : 'block'}>
          <b className="font-semibold">{lead}</b>
          {text.slice(lead.length)}
        </span>
        {note && <span className="block text-xs text-muted">{to === 'all' ? 'Public' : 'Private'} note</span>}
        {kind === 'encounter' && matters && !open && (
          <span className="line-clamp-2 text-[13px] text-muted">{details[0]}</span>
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
