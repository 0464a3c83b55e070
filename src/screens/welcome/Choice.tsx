import type { ReactElement } from 'react';

/** One of a dialog's radio buttons, with a line about it. */
export function Choice({
  label,
  hint,
  checked,
  onChoose,
}: {
  label: string;
  hint: string;
  checked: boolean;
  onChoose: () => void;
}): ReactElement {
  return (
    <label className="flex min-h-13 cursor-pointer items-center gap-3 rounded-xl border px-3 py-1.5 has-checked:border-accent">
      <input
        type="radio"
        name="choice"
        className="size-5 shrink-0 accent-accent"
        checked={checked}
        onChange={onChoose}
      />
      <span className="min-w-0">
        <span className="line-clamp-2 font-medium">{label}</span>
        <span className="line-clamp-3 text-small text-muted">{hint}</span>
      </span>
    </label>
  );
}
