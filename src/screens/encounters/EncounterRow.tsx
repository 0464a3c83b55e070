import { PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { EncounterMarks } from '../../views/coming';

const planEncounters = dialog(() => import('./EncountersDialog'));

/** The row's own colour made solid, so that the line for now passes behind the words. */
const OVER_THE_LINE = 'relative z-1 bg-[color-mix(in_srgb,var(--raised)_35%,var(--card))]';

/** The ribbon's row of encounters. Its words keep to the end of the day that has the fewer marks. */
export function EncounterRow({ marks, next }: EncounterMarks): ReactElement {
  const isLeftFree = marks.every(({ at }) => at > 0.5);
  const isRightFree = marks.every(({ at }) => at < 0.5);
  return (
    <button
      type="button"
      aria-label="Encounters"
      aria-description={[next, ...marks.map(({ label }) => label)].join('. ')}
      className="tap-area relative block h-5.5 w-full rounded-md bg-raised/35 text-xs text-muted hover:brightness-110"
      {...planEncounters.onTap({})}
    >
      {(isLeftFree || isRightFree) && (
        <span
          className={`block truncate px-1.5 ${marks.length ? 'w-[48%]' : ''} ${isLeftFree ? 'text-left' : 'ml-auto text-right'}`}
        >
          <span className={OVER_THE_LINE}>{next}</span>
        </span>
      )}
      {marks.map(({ at, label, happensHere }, index) => (
        <span
          key={index}
          title={label}
          style={{ left: `clamp(11px, ${at * 100}%, 100% - 11px)` }}
          className={`absolute top-0 grid size-5.5 -translate-x-1/2 place-items-center rounded-full ${happensHere ? 'bg-warn-fill text-page' : 'bg-raised'}`}
        >
          <PawPrint size={14} />
        </span>
      ))}
    </button>
  );
}
