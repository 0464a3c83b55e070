import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { Difference } from '../../views/house/pages';
import { Button } from '../../ui/Button';

export function Differences({ differences }: { differences: Difference[] }): ReactElement | null {
  if (!differences.length) return null;
  return (
    <ul aria-label="Changed from the preset" className="my-2 divide-y rounded-xl bg-page pr-1 pl-3 text-sm">
      {differences.map(({ label, from, to, putBack }) => (
        <li key={label} className="flex items-center justify-between gap-2 py-1">
          <p className="min-w-0">
            <span className="line-clamp-2">{label}</span>
            <span className="line-clamp-4 text-small text-muted">
              Now <b className="font-semibold text-ink">{to}</b>. The preset has {from}.
            </span>
          </p>
          <Button
            label={`Put back ${label}`}
            text="Put back"
            icon={RotateCcw}
            look="quiet"
            className="shrink-0"
            onClick={() => void run(putBack)}
          />
        </li>
      ))}
    </ul>
  );
}
