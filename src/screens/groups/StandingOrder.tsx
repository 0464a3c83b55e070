import type { ReactElement } from 'react';
import { act } from '../../app/engine';
import type { GroupLine } from '../../views/groups/lines';
import { Segments } from '../../ui/Select';

const ORDERS = [
  { value: 'stay', label: 'Stay' },
  { value: 'travel', label: 'Travel on' },
] as const;

export function StandingOrder({
  line,
  className,
}: {
  line: GroupLine;
  className?: string;
}): ReactElement | null {
  return (
    line.order && (
      <Segments
        label={`${line.name}: standing order`}
        value={line.order}
        choices={ORDERS}
        className={className}
        onChange={(order) => void act({ do: { type: 'setStandingOrder', order }, group: line.id })}
      />
    )
  );
}
