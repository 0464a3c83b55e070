import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

/** A row, or a list of rows, that shares its parent's columns, so that the column of names can be as wide as the longest. */
export const TABLE_ROW = 'col-span-full grid grid-cols-subgrid items-center';

interface CardProps {
  title: string;
  /** Sits opposite the title. */
  aside?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, aside, className = '', children }: CardProps): ReactElement {
  return (
    <section aria-label={title} className={`@container min-w-0 rounded-2xl bg-card px-3.5 py-3 ${className}`}>
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-x-3">
        <h2 className="max-w-full truncate font-semibold">{title}</h2>
        {aside && (
          <div className="flex min-w-0 flex-wrap items-center gap-x-2 text-sm text-muted">
            {typeof aside === 'string' ? <span className="line-clamp-3">{aside}</span> : aside}
          </div>
        )}
      </div>
      {children}
    </section>
  );
}

/** What an empty screen says to do next. */
export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="flex flex-col items-center gap-3 rounded-2xl bg-card px-6 py-14 text-center">
      <Icon size={40} strokeWidth={1.5} className="text-accent" />
      <h2 className="text-lg font-semibold">{title}</h2>
      <div className="flex max-w-md flex-col items-center gap-4 text-muted">{children}</div>
    </section>
  );
}
