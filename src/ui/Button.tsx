import type { LucideIcon } from 'lucide-react';
import { memo, type ButtonHTMLAttributes, type ReactElement } from 'react';

const LOOKS = {
  primary: 'bg-accent text-on-accent',
  plain: 'bg-raised text-ink',
  quiet: 'text-accent',
  danger: 'bg-bad/13 text-bad',
};

/** It loses its fill and not its words, which often say why it is off. */
function disabledLook(look: keyof typeof LOOKS, text: string): string {
  return `${text ? 'text-muted/80' : 'text-muted/50'} ${look === 'quiet' ? '' : 'inset-ring inset-ring-line'}`;
}

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'children'> {
  /** Its accessible name, whatever else it shows. */
  label: string;
  /** What it shows, where that is shorter than its name. Empty leaves only the icon. */
  text?: string;
  /** A second line that says what the button is about to do. */
  hint?: string | null;
  icon?: LucideIcon;
  look?: keyof typeof LOOKS;
}

/** An icon costs more to draw again than all the rest of its button. */
const Glyph = memo(function Glyph({ Icon }: { Icon: LucideIcon }): ReactElement {
  return <Icon size={18} className="shrink-0" />;
});

export function Button({
  label,
  text = label,
  hint,
  icon: Icon,
  look = 'plain',
  className = '',
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      aria-description={hint ?? undefined}
      data-primary={look === 'primary' ? '' : undefined}
      title={text ? undefined : label}
      className={`inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-xl font-semibold enabled:hover:brightness-110 enabled:active:brightness-90 disabled:cursor-default ${text ? (look === 'quiet' ? 'px-2' : 'px-3.5') : 'shrink-0'} ${rest.disabled ? disabledLook(look, text) : LOOKS[look]} ${className}`}
      {...rest}
    >
      {Icon && <Glyph Icon={Icon} />}
      {text && (
        <span className="min-w-0 py-1 text-left leading-tight">
          <span className="block truncate">{text}</span>
          {hint && (
            <span
              className={`text-xs leading-3.5 font-normal max-sm:line-clamp-2 sm:block sm:truncate sm:leading-4 ${look === 'plain' ? 'text-muted' : ''}`}
            >
              {hint}
            </span>
          )}
        </span>
      )}
    </button>
  );
}
