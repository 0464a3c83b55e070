import {
  Droplets,
  Search,
  Shield,
  Shirt,
  Skull,
  Snowflake,
  Tent,
  TriangleAlert,
  Utensils,
  Weight,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { dialog } from '../../app/dialogs';
import type { Badge, Why } from '../../views/parts';
import { TINTS } from '../../ui/tones';

export const explain = dialog(() => import('./WhyDialog'));

/** A figure that opens to what made it. */
export function Explained({
  why,
  className = '',
  children,
}: {
  why: Why;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <button type="button" className={`tap-area text-left ${className}`} {...explain.onTap(why)}>
      {children}
    </button>
  );
}

const ICONS: Record<NonNullable<Badge['icon']>, LucideIcon> = {
  dressed: Shirt,
  shield: Shield,
  shelter: Tent,
  wet: Droplets,
  cold: Snowflake,
  down: Skull,
  lost: Search,
  food: Utensils,
  load: Weight,
  warning: TriangleAlert,
};

export const Tag = memo(function Tag({ text, tone, icon, why }: Badge): ReactElement {
  const Icon = icon && ICONS[icon];
  const className = `inline-flex max-w-full items-center gap-1.5 rounded-lg px-2 py-[3px] text-small ${TINTS[tone]}`;
  const content = (
    <>
      {Icon && <Icon size={14} className="shrink-0" />}
      <span className="line-clamp-3">{text}</span>
    </>
  );
  return why ? (
    <Explained why={why} className={className}>
      {content}
    </Explained>
  ) : (
    <span className={className}>{content}</span>
  );
});

export function Tags({
  badges,
  className = '',
}: {
  badges: readonly Badge[];
  className?: string;
}): ReactElement {
  return (
    <div className={`flex min-w-0 flex-wrap items-center gap-1.5 empty:hidden ${className}`}>
      {badges.map((badge, index) => (
        <Tag key={index} {...badge} />
      ))}
    </div>
  );
}

export function Warnings({ warnings, className }: { warnings: string[]; className?: string }): ReactElement {
  return (
    <Tags badges={warnings.map((text) => ({ text, tone: 'warn', icon: 'warning' }))} className={className} />
  );
}
