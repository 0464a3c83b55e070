import { useState, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useShell, useSnapshot } from '../../app/store';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Select } from '../../ui/Select';

function Places({ other }: { other: string }): ReactElement | undefined {
  const places = useQuery('meetingPlaces', other);
  if (places?.length === 0) return <p className="mt-2 text-sm text-muted">They are together now.</p>;
  return (
    places && (
      <ul className="mt-2 grid gap-x-4 gap-y-3 @2xl:grid-cols-3">
        {places.map(({ place, name, when, ways }) => (
          <li key={name} className="flex min-w-0 flex-col text-sm">
            <b className="line-clamp-2 font-semibold">{name}</b>
            <span className="text-accent">{when}</span>
            {ways.map((way, index) => (
              <span key={index} className="line-clamp-2 text-small text-muted">
                {way}
              </span>
            ))}
            <span className="min-h-1.5 flex-1" />
            <Button
              label={`Set both courses: ${name}`}
              text="Set both courses"
              onClick={() => void run({ type: 'meetAt', other, place })}
            />
          </li>
        ))}
      </ul>
    )
  );
}

/** Where and when the shown group could meet another. A whole party has no such card. */
export function MeetCard(): ReactElement | undefined {
  const shown = useShell((shell) => shell.group);
  const others = useSnapshot((snapshot) => snapshot.groups)?.lines.filter(({ id }) => id !== shown) ?? [];
  const [chosen, choose] = useState<string>();
  const other = others.find(({ id }) => id === chosen) ?? others[0];
  return (
    other && (
      <Card
        title={`Meeting ${other.called}`}
        aside={
          others.length > 1 && (
            <Select
              aria-label="The group to meet"
              value={other.id}
              choices={others.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={choose}
            />
          )
        }
      >
        <Places key={other.id} other={other.id} />
      </Card>
    )
  );
}
