import type { ReactElement } from 'react';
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

/** The dice and details behind an entry. */
export default function Workings({ entry }: { entry: EntryView }): ReactElement {
  const { rolls, details, rule, ruleTitle, changeable } = entry;
  return (
    <div className="col-start-2 mb-1.5 rounded-xl bg-raised/60 px-2.5 py-2 text-small text-muted">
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
