import { Smartphone } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { NumberField } from '../../ui/fields';
import type { Ask, Reply } from '../../views/asks';

/** Enter moves to the next empty field, and sends the form only from the last. */
function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
  const rows = [...(event.target.form?.querySelectorAll<HTMLElement>('[data-answered=false]') ?? [])];
  const next = rows.find((row) => row !== event.currentTarget)?.querySelector('input');
  if (!next) return;
  event.preventDefault();
  next.focus();
}

const OUTCOMES = [
  {
    passed: true,
    label: 'Pass',
    look: 'aria-pressed:bg-good/20 aria-pressed:text-good aria-pressed:inset-ring aria-pressed:inset-ring-good',
  },
  {
    passed: false,
    label: 'Fail',
    look: 'aria-pressed:bg-bad/20 aria-pressed:text-bad aria-pressed:inset-ring aria-pressed:inset-ring-bad',
  },
];

interface Props {
  ask: Ask;
  first: boolean;
  reply: Reply | undefined;
  /** Null while the roll is showing on the player's phone, unanswered. */
  byPhone: Reply | null | undefined;
  onChange: (reply: Reply | undefined) => void;
}

/** What the player's phone has said. It stays in view when the DM overrules it. */
function PhoneNote({ ask, reply, byPhone }: Pick<Props, 'ask' | 'reply' | 'byPhone'>): ReactElement | null {
  if (byPhone === undefined) return null;
  const value = byPhone && 'value' in byPhone && byPhone.value;
  const said =
    byPhone?.kind === 'choice'
      ? `Chose: ${ask.choices?.find((choice) => choice.value === value)?.label}`
      : `${byPhone?.kind === 'phone' ? 'Rolled' : 'Typed'} ${value}`;
  const look = !byPhone ? 'text-muted' : reply === byPhone ? 'text-accent' : 'text-muted line-through';
  return (
    <span role="status" className={`ml-auto flex min-w-0 items-center gap-1 text-small font-normal ${look}`}>
      <Smartphone size={14} className="shrink-0" />
      <span className="sr-only">By phone: </span>
      <span className="truncate">{byPhone ? said : 'Asked'}</span>
    </span>
  );
}

export function ChoiceRow({ ask, reply, byPhone, onChange }: Props): ReactElement {
  return (
    <div role="group" aria-label={ask.name} className="space-y-2 border-t py-2.5">
      <p className="flex gap-1.5">
        <b className="truncate font-semibold">{ask.name}</b>
        <PhoneNote ask={ask} reply={reply} byPhone={byPhone} />
      </p>
      <p className="text-sm wrap-anywhere whitespace-pre-line text-muted empty:hidden">
        {ask.notes.join(' · ')}
      </p>
      <div className="grid gap-2 @md:grid-cols-2">
        {ask.choices?.map(({ value, label }) => (
          <button
            key={value}
            type="button"
            aria-pressed={reply?.kind === 'choice' && reply.value === value}
            className="min-h-12 rounded-xl bg-raised px-3 font-semibold aria-pressed:bg-accent/15 aria-pressed:text-accent aria-pressed:inset-ring aria-pressed:inset-ring-accent"
            onClick={() => onChange({ kind: 'choice', value })}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

export function RollRow({ ask, first, reply, byPhone, onChange }: Props): ReactElement {
  // A tap on the result starts the field afresh, whatever was left in it.
  const [taps, setTaps] = useState(0);
  const typed = reply?.kind === 'typed' || reply?.kind === 'phone' ? reply.value : NaN;
  const row = useRef<HTMLDivElement>(null);
  const isFromPhone = !!reply && reply === byPhone;
  // An answer that lands under the caret is selected, or the DM's next key would be added to its end.
  useLayoutEffect(() => {
    if (isFromPhone) row.current?.querySelector<HTMLInputElement>('input:focus')?.select();
  }, [isFromPhone, typed]);
  const passed =
    reply?.kind === 'outcome'
      ? reply.passed
      : ask.dc === null || Number.isNaN(typed)
        ? null
        : typed >= ask.dc;
  return (
    <div
      ref={row}
      role="group"
      aria-label={ask.name}
      data-answered={!!reply}
      className="flex flex-wrap items-center gap-2 border-t py-2.5"
      onKeyDown={onKeyDown}
    >
      <div className="min-w-36 flex-1">
        <p className="flex gap-1.5">
          <b className="truncate font-semibold">{ask.name}</b>
          <span className="shrink-0 text-muted">
            {ask.roll}
            {ask.turn && `, roll ${ask.turn}`}
          </span>
          <PhoneNote ask={ask} reply={reply} byPhone={byPhone} />
        </p>
        <p className="line-clamp-3 text-small leading-tight text-muted">{ask.notes.join(' · ')}</p>
      </div>
      <div className="flex items-start gap-2">
        <NumberField
          key={taps}
          label={`${ask.name}’s ${ask.needs === 'face' ? 'd20' : 'total'}${ask.turn ? `, ${ask.turn}` : ''}`}
          name={ask.key}
          hideLabel
          first={first}
          kind={ask.dc === null && ask.min < 0 ? 'signed' : 'whole'}
          placeholder={ask.needs === 'face' ? 'd20' : 'Total'}
          className={`${ask.needs === 'outcome' ? 'w-17' : 'w-28'} [&_input]:min-h-12 [&_input]:px-1 [&_input]:text-center [&_input]:text-lg [&_input]:font-semibold [&_input]:placeholder:text-sm [&_input]:placeholder:font-normal`}
          value={typed}
          onChange={(value) => onChange(Number.isNaN(value) ? undefined : { kind: 'typed', value })}
        />
        {ask.needs === 'outcome' &&
          OUTCOMES.map((outcome) => (
            <button
              key={outcome.label}
              type="button"
              aria-pressed={passed === outcome.passed}
              className={`min-h-12 w-20 rounded-xl bg-raised font-semibold ${outcome.look}`}
              onClick={() => {
                setTaps(taps + 1);
                onChange({ kind: 'outcome', passed: outcome.passed });
              }}
            >
              {outcome.label}
            </button>
          ))}
      </div>
    </div>
  );
}
