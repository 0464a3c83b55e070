import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { TINTS, type Tone } from './tones';

export function Alert({
  tone,
  icon: Icon,
  title,
  children,
}: {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className={`rounded-2xl px-3 py-2.5 text-sm ${TINTS[tone]}`}>
      <p className={`flex gap-2 font-semibold ${tone === 'plain' ? 'text-ink' : ''}`}>
        <Icon size={18} className="shrink-0" />
        <span className="line-clamp-6">{title}</span>
      </p>
      {children && <div className="mt-1.5 space-y-2 text-ink">{children}</div>}
    </section>
  );
}
