import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { TINTS } from '../../ui/tones';
import type { GearSummary } from '../../views/imports/gear-summary';

export function Doubts({ doubts }: { doubts: readonly string[] }): ReactElement | false {
  return (
    doubts.length > 0 && (
      <ul aria-label="To check" className={`space-y-1 rounded-xl px-3 py-2 text-sm ${TINTS.warn}`}>
        {doubts.map((doubt, index) => (
          <li key={index} className="flex gap-2">
            <TriangleAlert size={15} className="mt-0.5 shrink-0" />
            {doubt}
          </li>
        ))}
      </ul>
    )
  );
}

export function GearDetails({ gear: { text, lines, more } }: { gear: GearSummary }): ReactElement {
  const used = lines.filter((line) => line.countsAs).length;
  return (
    <details className="text-sm">
      <summary className="min-h-11 content-center text-accent">
        {text}
        {used > 0 && `; the rules use ${used}`}
      </summary>
      <ul className="gap-x-6 pb-1 @xl:columns-2">
        {lines.map((line, index) => (
          <li key={index} className="line-clamp-3 break-inside-avoid py-0.5">
            {line.text}
            {line.countsAs && <span className="text-good">: counts as {line.countsAs}</span>}
          </li>
        ))}
        {more > 0 && <li className="text-muted">and {more} more</li>}
      </ul>
    </details>
  );
}
