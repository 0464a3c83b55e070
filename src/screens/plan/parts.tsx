import type { ReactElement, ReactNode } from 'react';
import type { Tick } from '../../views/forecast/arrival';
import type { Chance } from '../../views/forecast/chances';
import type { Tone } from '../../ui/tones';
import { Explained } from '../shared/Why';
import { Bar } from '../../ui/Gauges';

export const INKS: Record<Tone, string> = {
  good: 'text-good',
  warn: 'text-warn',
  bad: 'text-bad',
  plain: 'text-ink',
};

export function Percent({ chance, className = '' }: { chance: Chance; className?: string }): ReactElement {
  return (
    <Explained
      why={chance.why}
      className={`font-semibold whitespace-nowrap tabular-nums ${INKS[chance.tone]} ${className}`}
    >
      {chance.text}
    </Explained>
  );
}

interface ChartProps {
  /** What it shows, in words. */
  label: string;
  ticks: Tick[];
  /** Whether each tick is the start of what its label names, as midnight is of a day. */
  ticksOpen?: boolean;
  className: string;
  /** Drawn in a square of 100 that is stretched to fit, with y running down. */
  children: ReactNode;
}

export function Chart({ label, ticks, ticksOpen, className, children }: ChartProps): ReactElement {
  return (
    <div role="img" aria-label={label} className="min-w-0 flex-1">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className={`block w-full overflow-visible **:[vector-effect:non-scaling-stroke] ${className}`}
      >
        {ticks.map(({ at }) => (
          <line key={at} x1={at * 100} x2={at * 100} y2={100} className="stroke-line" />
        ))}
        <line x2={100} y1={100} y2={100} className="stroke-line" />
        {children}
      </svg>
      <div className="relative mt-1 h-4 text-xs text-muted">
        {ticks.map(({ at, label: text }) => (
          <span
            key={at}
            className="absolute whitespace-nowrap"
            style={{
              left: `${at * 100}%`,
              translate: ticksOpen || at === 0 ? '0' : at === 1 ? '-100%' : '-50%',
            }}
          >
            {text}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Shares of the height, spread evenly across the chart. */
export function pointsOf(shares: readonly number[]): string[] {
  return shares.map((share, i) => `${(i * 100) / (shares.length - 1)},${100 - share * 100}`);
}

export function ChanceCells({ chances }: { chances: Chance[] }): ReactElement[] {
  return chances.map(({ text, share, tone, why }, i) => (
    <td key={i} className="pr-2 last:pr-0">
      <Explained why={why} className="block min-h-11 w-full whitespace-nowrap tabular-nums">
        <span className={share ? `font-semibold ${INKS[tone]}` : 'text-muted'}>{text}</span>
        <Bar share={share} tone={tone} className="h-1!" />
      </Explained>
    </td>
  ));
}
