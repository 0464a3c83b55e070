import { FastForward, Hand, Shovel, Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../../app/engine';
import type { RescueView, VictimView } from '../../../views/hazards/rescue';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { Vitals } from '../../shared/Vitals';
import { Explained, Tag } from '../../shared/Why';
import { Dashboard } from '../../shell/Page';
import { BeastsAlert, CallOffButton, MagicButton } from '../parts';
import { Debris } from './Debris';

function AirClock({ minutes, share, why }: NonNullable<VictimView['air']>): ReactElement {
  return (
    <Explained why={why} className="flex size-19 shrink-0 flex-col items-center justify-center leading-none">
      <svg aria-hidden viewBox="0 0 40 40" className="absolute inset-0 -rotate-90 fill-none stroke-3">
        <circle cx={20} cy={20} r={18} className="stroke-raised" />
        <circle
          cx={20}
          cy={20}
          r={18}
          pathLength={1}
          strokeDasharray={`${share} 1`}
          className={`duration-500 transition-all ${share > 0.7 ? 'stroke-ice' : share > 0.4 ? 'stroke-warn' : 'stroke-bad'}`}
        />
      </svg>
      <b className="text-2xl leading-none tabular-nums">{minutes}</b>{' '}
      <span className="text-tiny text-muted">min left</span>
    </Explained>
  );
}

function Victim({ member, air, badges }: VictimView): ReactElement {
  const Icon = badges[0]?.tone === 'good' ? Hand : Skull;
  return (
    <li aria-label={member.name} className="flex items-center gap-3 py-1.5">
      {air ? (
        <AirClock {...air} />
      ) : (
        <Icon size={30} strokeWidth={1.5} className="w-19 shrink-0 text-muted" />
      )}
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2">
          <b className="w-12 grow truncate font-semibold">{member.name}</b>
          <Vitals member={member} className="w-49" />
        </div>
        <div className="flex flex-wrap items-center gap-1.5">
          {badges.map((badge) => (
            <Tag key={badge.text} {...badge} />
          ))}
          <MagicButton member={member} />
        </div>
      </div>
    </li>
  );
}

export function RescueScene({ rescue }: { rescue: RescueView }): ReactElement {
  const { victims, elapsed, wait, everyRound } = rescue;
  const dig = (until: 'round' | 'news' | 'end') => () => void run({ type: 'digOut', until });
  return (
    <Dashboard
      name="Avalanche rescue"
      alerts={<BeastsAlert beasts={rescue.beasts} />}
      actions={
        <>
          <Button
            label={wait ? 'Dig' : 'End the rescue'}
            hint={wait && `${wait} to the next news`}
            icon={Shovel}
            look="primary"
            onClick={dig('news')}
          />
          {everyRound && <Button label="One round" onClick={dig('round')} />}
          <Button
            label="Run the rescue"
            hint="Until it ends or turns grave"
            icon={FastForward}
            disabled={!wait}
            onClick={dig('end')}
          />
          <CallOffButton outcome="The living get out of the snow. The dead stay under it." />
        </>
      }
    >
      <Card
        title="In the snow"
        aside={
          <p>
            Since it stopped <b className="text-lg text-ink tabular-nums">{elapsed}</b>
          </p>
        }
      >
        <ul className="grid gap-x-5 @2xl:grid-cols-2">
          {victims.map((victim) => (
            <Victim key={victim.member.id} {...victim} />
          ))}
        </ul>
      </Card>
      <Debris rescue={rescue} />
    </Dashboard>
  );
}
