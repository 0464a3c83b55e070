import type { ReactElement } from 'react';

/** Of a moon of radius 10. `age` runs from 0 at new, through a half at full. It waxes from the right. */
export function litPart(age: number): { d: string; transform: string | undefined } {
  const bulge = Math.cos(2 * Math.PI * age);
  return {
    d: `M0-10A10 10 0 0 1 0 10A${Math.abs(bulge * 10).toFixed(2)} 10 0 0 ${bulge > 0 ? 0 : 1} 0-10`,
    transform: age > 0.5 ? 'scale(-1 1)' : undefined,
  };
}

export function MoonPhase({ age, className = '' }: { age: number; className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="-11 -11 22 22" className={`shrink-0 ${className}`}>
      <circle r="10" fill="#16233b" />
      <path {...litPart(age)} fill="#f3eed9" />
      <circle r="10" fill="none" className="stroke-muted/60" />
    </svg>
  );
}
