import type { ReactElement, ReactNode } from 'react';
import { Select } from '../../ui/Select';

/** Pages listed beside the one that is showing, or in a menu above it where there is no room. */
export function Contents({
  label,
  pages,
  page,
  onChange,
  children,
}: {
  label: string;
  pages: { name: string; note?: string }[];
  page: string;
  onChange: (page: string) => void;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="grid items-start gap-3 @2xl:grid-cols-[11.5rem_minmax(0,1fr)]">
      <Select
        aria-label={label}
        className="@2xl:hidden"
        look="control bg-card! font-semibold"
        choices={pages.map(({ name, note }) => ({ value: name, label: note ? `${name} (${note})` : name }))}
        value={page}
        onChange={onChange}
      />
      <div
        role="group"
        aria-label={label}
        className="top-3 flex flex-col [@media(height>44rem)]:sticky @max-2xl:hidden"
      >
        {pages.map(({ name, note }) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-description={note}
            aria-pressed={name === page}
            className="min-h-11 rounded-xl px-3 text-left text-sm leading-tight font-medium text-muted aria-pressed:bg-accent/10 aria-pressed:font-semibold aria-pressed:text-accent"
            onClick={({ currentTarget }) => {
              onChange(name);
              currentTarget.closest('.overflow-y-auto')?.scrollTo(0, 0);
            }}
          >
            {name}
            <span className="block text-xs font-normal">{note}</span>
          </button>
        ))}
      </div>
      <div className="flex min-w-0 flex-col gap-3">{children}</div>
    </div>
  );
}
