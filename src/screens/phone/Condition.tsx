import { BatteryLow, Heart, Snowflake, Utensils, Weight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Bar, Pips } from '../../ui/Gauges';
import { TINTS } from '../../ui/tones';
import type { PhoneCharacter } from '../../views/players/phone-view';
import type { Label, Meter } from '../../views/players/view';

function Row({
  icon: Icon,
  name,
  children,
}: {
  icon: LucideIcon;
  name: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div
      role="group"
      aria-label={name}
      className="grid grid-cols-[7rem_minmax(0,1fr)] items-start py-2.5 not-first:border-t"
    >
      <p className="flex min-h-7 items-center gap-2 text-sm text-muted">
        <Icon size={16} className="shrink-0" />
        {name}
      </p>
      <div className="flex min-h-7 flex-wrap items-center gap-1.5 text-sm">{children}</div>
    </div>
  );
}

function Chips({ labels }: { labels: Label[] }): ReactElement[] {
  return labels.map(({ text, tone }) => (
    <span key={text} className={`rounded-lg px-2 py-1 font-medium wrap-anywhere ${TINTS[tone]}`}>
      {text}
    </span>
  ));
}

function Level({ meter }: { meter: Meter }): ReactElement {
  return (
    <p className="flex w-full items-center gap-3">
      <b className="font-semibold tabular-nums">{meter.text}</b>
      <Bar share={meter.share} tone={meter.tone} className="min-w-10 flex-1" />
    </p>
  );
}

export function Condition({ character }: { character: PhoneCharacter }): ReactElement {
  const { state, hp, cold, warmth, food, exhaustion, load } = character;
  return (
    <section aria-label="How you fare" className="rounded-2xl bg-card px-3.5 py-0.5">
      <Row icon={Heart} name="Hit points">
        <Level meter={hp} />
        {state && <Chips labels={[state]} />}
      </Row>
      <Row icon={Snowflake} name="Cold">
        {warmth && <Level meter={warmth} />}
        <Chips labels={cold} />
        {!warmth && !cold.length && <span className="text-muted">No save just now</span>}
      </Row>
      <Row icon={Utensils} name="Food">
        <Chips labels={food} />
      </Row>
      <Row icon={BatteryLow} name="Exhaustion">
        <b className="mr-1.5 font-semibold">{exhaustion.level ? `Level ${exhaustion.level}` : 'None'}</b>
        <Pips filled={exhaustion.level} of={6} tone={exhaustion.tone} />
        <p className="w-full text-muted empty:hidden">{exhaustion.text}</p>
      </Row>
      <Row icon={Weight} name="Load">
        <Level meter={load} />
        <p className="w-full wrap-anywhere text-muted empty:hidden">{load.note}</p>
      </Row>
    </section>
  );
}
