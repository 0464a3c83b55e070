import { Dices } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { tellLaptop, usePhone } from '../../app/phones/guest';
import type { PhoneRoll } from '../../link/phone-messages';
import { Button } from '../../ui/Button';
import { Options } from './Options';
import { FaultContext, NumberField } from '../../ui/fields';

function Typing({ roll, onSent }: { roll: PhoneRoll; onSent: () => void }): ReactElement {
  const { ticket, needs, min, max, answer } = roll;
  const [typed, setTyped] = useState(NaN);
  const [message, setMessage] = useState<string | null>(null);
  const send = (value: number | null): void => {
    tellLaptop({ type: 'answer', ticket, value });
    onSent();
  };
  return (
    <form
      noValidate
      className="mt-2 grid grid-cols-[minmax(0,1fr)_auto] items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (Number.isInteger(typed) && typed >= min && typed <= max) send(typed);
        else setMessage(`Enter a whole number from ${min} to ${max}.`);
      }}
    >
      <FaultContext value={message ? { field: 'roll', message } : null}>
        <NumberField
          name="roll"
          label={needs === 'face' ? 'The face of the d20' : 'Your total'}
          hideLabel
          placeholder={needs === 'face' ? 'The d20 alone' : 'Your total'}
          className="[&_input]:min-h-14 [&_input]:text-xl [&_input]:font-semibold [&_input]:placeholder:text-base [&_input]:placeholder:font-normal"
          value={typed}
          onChange={setTyped}
        />
      </FaultContext>
      <Button type="submit" label="Send" look="primary" className="min-h-14 px-7" />
      {!answer && (
        <Button label="Roll for me" icon={Dices} className="col-span-2 min-h-14" onClick={() => send(null)} />
      )}
    </form>
  );
}

function Roll({ roll }: { roll: PhoneRoll }): ReactElement {
  const { ticket, title, notes, needs, choices, answer } = roll;
  const onItsWay = usePhone(({ unanswered }) => unanswered.find((one) => one.ticket === ticket));
  const [isCorrecting, setCorrecting] = useState(false);
  const given = onItsWay ?? answer;
  const status = onItsWay
    ? 'On its way to the DM…'
    : answer?.dice
      ? `Rolled ${answer.dice}. The DM has it.`
      : 'The DM has it.';
  return (
    <section aria-label={title} className="rounded-2xl border-2 border-accent bg-card px-3.5 py-3">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="text-lg font-semibold">{title}</h2>
        <p className="shrink-0 text-xl font-semibold text-accent">{roll.roll}</p>
      </div>
      {notes.map((note) => (
        <p key={note} className="line-clamp-3 text-sm wrap-anywhere">
          {note}
        </p>
      ))}
      {needs === 'choice' ? (
        <Options
          choices={choices}
          value={given?.value}
          onChoose={(value) => tellLaptop({ type: 'answer', ticket, value })}
        />
      ) : (
        (!given || isCorrecting) && <Typing roll={roll} onSent={() => setCorrecting(false)} />
      )}
      <div role="status" className="mt-2 flex min-h-11 items-center gap-3 empty:hidden">
        {given && !isCorrecting && (
          <>
            {typeof given.value === 'number' && <b className="text-4xl font-semibold">{given.value}</b>}
            <p className="flex-1 text-sm text-muted">{status}</p>
            {!onItsWay && needs !== 'choice' && !answer?.dice && (
              <Button label="Correct it" look="quiet" onClick={() => setCorrecting(true)} />
            )}
          </>
        )}
      </div>
    </section>
  );
}

export function Rolls({ rolls }: { rolls: PhoneRoll[] }): ReactElement {
  const first = rolls[0]?.ticket;
  useEffect(() => {
    if (first) scrollTo(0, 0);
  }, [first]);
  return (
    <div aria-live="polite" className="contents">
      {rolls.map((roll) => (
        <Roll key={roll.ticket} roll={roll} />
      ))}
    </div>
  );
}
