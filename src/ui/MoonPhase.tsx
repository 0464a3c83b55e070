import type { ReactElement } from 'react';

/** `age` runs from 0 at new, through a half at full. It waxes from the right. */
export function MoonPhase({ age, className = '' }: { age: number; className?: string }): ReactElement {
  const bulge = Math.cos(2 * Math.PI * age);
  const lit = `M0-10A10 10 0 0 1 0 10A${Math.abs(bulge * 10).toFixed(2)} 10 0 0 ${bulge > 0 ? 0 : 1} 0-10`;
  return (
    <svg aria-hidden viewBox="-11 -11 22 22" className={`shrink-0 ${className}`}>
      <circle r="10" fill="#16233b" />
      <path d={lit} fill="#f3eed9" transform={age > 0.5 ? 'scale(-1 1)' : undefined} />
      <circle r="10" fill="none" className="stroke-muted/60" />
    </svg>
  );
}
