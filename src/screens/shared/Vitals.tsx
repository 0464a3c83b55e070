import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { MemberRow } from '../../views/members';
import { Bar, Pips } from '../../ui/Gauges';

export const editCondition = dialog(() => import('../party/ConditionDialog'));

/** A member's HP and exhaustion, which open to be read in full or set by hand. */
export function Vitals({ member, className = '' }: { member: MemberRow; className?: string }): ReactElement {
  const { id, name, hp, maxHp, hpTone, exhaustion, exhaustionTone } = member;
  return (
    <button
      type="button"
      aria-label={`${name}: ${hp}/${maxHp} HP, exhaustion ${exhaustion}`}
      className={`flex min-h-11 items-center gap-2 text-sm tabular-nums ${className}`}
      {...editCondition.onTap({ id })}
    >
      <Bar share={hp / maxHp} tone={hpTone} className="min-w-8 flex-1" />
      <span className="mr-2 min-w-12 text-right whitespace-nowrap">
        {hp}/{maxHp}
      </span>
      <Pips filled={exhaustion} of={6} tone={exhaustionTone} />
    </button>
  );
}
