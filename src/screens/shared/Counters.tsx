import { Backpack, Coffee, Moon, Thermometer } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { MemberRow } from '../../views/members';
import { Bar } from '../../ui/Gauges';

const editCounters = dialog(() => import('../party/CountersDialog'));
const openPack = dialog(() => import('../party/PackDialog'));

/** Each die's outline as it lies on the table. */
const OUTLINES: Record<number, string> = {
  10: '16,1 30,14 16,31 2,14',
  8: '16,1 29,8.5 29,23.5 16,31 3,23.5 3,8.5',
  6: '4,4 28,4 28,28 4,28',
  4: '16,1 31,27 1,27',
  0: '4,4 28,4 28,28 4,28',
};

function Die({ sides }: { sides: number }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 32 32"
      className={`size-8 ${sides > 6 ? 'text-good' : sides ? 'text-warn' : 'text-bad'}`}
    >
      <polygon
        points={OUTLINES[sides]}
        className="fill-current/15 stroke-current"
        strokeWidth="1.5"
        strokeLinejoin="round"
        strokeDasharray={sides ? undefined : 3}
      />
      <text
        x="16"
        y={sides === 4 ? 23 : 20}
        textAnchor="middle"
        className="fill-current text-[12px] font-semibold"
      >
        {sides}
      </text>
    </svg>
  );
}

const COUNTER =
  'flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-1 text-sm whitespace-nowrap tabular-nums';

/** Whatever the campaign's models keep for a member; nothing where none is on. */
export function Counters({ member: { id, name, counters } }: { member: MemberRow }): ReactElement {
  const { warmth, die, pack, rests } = counters;
  const edit = editCounters.onTap({ id });
  const share = warmth ? warmth.points / warmth.most : 0;
  return (
    <>
      {warmth && (
        <button
          type="button"
          aria-label={`${name}: warmth ${warmth.points} of ${warmth.most}`}
          className={COUNTER}
          {...edit}
        >
          <Thermometer size={15} className="text-ember" />
          <Bar share={share} tone={share > 0.25 ? 'warn' : 'bad'} className="w-12" />
          <span className="min-w-5 text-right">{warmth.points}</span>
          <span className="text-xs text-muted">{warmth.trend}</span>
        </button>
      )}
      {die !== null && (
        <button
          type="button"
          aria-label={`${name}: Survival Die ${die ? `d${die}` : 'empty'}`}
          className={COUNTER}
          {...edit}
        >
          <Die sides={die} />
        </button>
      )}
      {pack !== null && (
        <button
          type="button"
          aria-label={`${name}’s pack: ${pack} left`}
          className={COUNTER}
          {...openPack.onTap({ id })}
        >
          <Backpack size={15} className="text-accent" />
          {pack}
        </button>
      )}
      {rests && (
        <button
          type="button"
          aria-label={`${name}: ${rests.long} long and ${rests.short} short rests left`}
          className={COUNTER}
          {...edit}
        >
          <Moon size={15} className="text-violet" />
          {rests.long}
          <Coffee size={15} className="ml-0.5 text-violet" />
          {rests.short}
        </button>
      )}
    </>
  );
}
