import { Minus, Plus } from 'lucide-react';
import { startTransition, useOptimistic, type ReactElement } from 'react';
import { Button } from '../Button';
import type { Holding } from './Field';

/** If `onChange` gives a promise, a tap that is made before it settles counts on from the last one. */
export function Stepper({
  label,
  value,
  onChange,
  min = 0,
  max,
  text = String(value),
}: Holding<number> & { min?: number; max: number; text?: string }): ReactElement {
  const [asked, setAsked] = useOptimistic(value);
  function step(by: 1 | -1): void {
    const changing: unknown = onChange(asked + by);
    startTransition(async () => {
      setAsked(asked + by);
      await changing;
    });
  }
  return (
    <div role="group" aria-label={label} className="flex shrink-0 items-center">
      <Button
        label={`${label}: less`}
        text=""
        icon={Minus}
        disabled={asked <= min}
        data-repeats
        onClick={() => step(-1)}
      />
      <span
        aria-live="polite"
        className="min-w-9 px-2 text-center font-semibold whitespace-nowrap tabular-nums"
      >
        {text}
      </span>
      <Button
        label={`${label}: more`}
        text=""
        icon={Plus}
        disabled={asked >= max}
        data-repeats
        onClick={() => step(1)}
      />
    </div>
  );
}
