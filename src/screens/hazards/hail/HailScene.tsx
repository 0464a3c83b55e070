import { FastForward, Play, Tent } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../../app/engine';
import type { HailView } from '../../../views/hazards/hail';
import type { Cover } from '../../../rules/state/hazards/hail';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { Bar } from '../../../ui/Gauges';
import { Segments } from '../../../ui/Select';
import { Vitals } from '../../shared/Vitals';
import { Tag } from '../../shared/Why';
import { Dashboard } from '../../shell/Page';
import { CallOffButton, Who } from '../parts';
import { HailPicture } from './HailPicture';

const COVERS: { value: Cover; label: string }[] = [
  { value: 'open', label: 'Open' },
  { value: 'partial', label: 'Partial' },
  { value: 'curled', label: 'Curled' },
  { value: 'sheltered', label: 'Shelter' },
];

function Row({ member, cover, outlook, taken }: HailView['rows'][number]): ReactElement {
  return (
    <li
      aria-label={member.name}
      className="grid grid-cols-[minmax(0,1fr)_12.25rem] items-center gap-x-3 border-t py-1 @min-[45rem]:grid-cols-[minmax(0,1fr)_12.25rem_15rem_9.25rem]"
    >
      <Who member={member} />
      <Vitals member={member} />
      <div className="col-span-2 grid grid-cols-subgrid items-center gap-y-1 @max-[45rem]:flex @max-[45rem]:flex-wrap @max-[45rem]:gap-x-3">
        <Segments
          label={`${member.name}’s cover`}
          className="grow"
          value={cover}
          choices={COVERS}
          onChange={(chosen) => void run({ type: 'takeCover', member: member.id, cover: chosen })}
        />
        <div className="flex flex-wrap items-center gap-x-2 @max-[45rem]:w-60">
          <Tag {...outlook} />
          {taken > 0 && <span className="text-small text-muted">{taken} taken so far</span>}
        </div>
      </div>
    </li>
  );
}

export function HailScene({ hail }: { hail: HailView }): ReactElement {
  const { title, rounds, fallen, rows, hints } = hail;
  return (
    <Dashboard
      name="Hailstorm"
      actions={
        <>
          <Button
            label="One round"
            hint={hints.round}
            icon={Play}
            look="primary"
            className="max-sm:[&>svg]:hidden"
            onClick={() => void run({ type: 'runHail', rounds: 1 })}
          />
          <Button
            label="All the rest"
            hint={hints.all}
            icon={FastForward}
            className="max-sm:[&>svg]:hidden"
            onClick={() => void run({ type: 'runHail', rounds: rounds - fallen })}
          />
          <Button
            label="All to shelter"
            icon={Tent}
            className="max-lg:[&>svg]:hidden"
            onClick={() => void run({ type: 'takeCover', member: null, cover: 'sheltered' })}
          />
          <CallOffButton outcome="The hail stops now." />
        </>
      }
    >
      <Card
        title={title}
        aside={
          <>
            <Bar share={fallen / rounds} tone="plain" className="w-24" />
            Round {fallen + 1} of {rounds}
          </>
        }
      >
        <HailPicture hail={hail} />
      </Card>
      <Card title="Cover" aside="Damage to expect" className="pb-1">
        <ul className="mt-1.5">
          {rows.map((row) => (
            <Row key={row.member.id} {...row} />
          ))}
        </ul>
      </Card>
    </Dashboard>
  );
}
