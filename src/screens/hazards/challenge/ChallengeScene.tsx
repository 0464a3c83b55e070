import { CalendarArrowUp, Check, PawPrint, SlidersHorizontal, Sun, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../../app/dialogs';
import { run } from '../../../app/engine';
import type { ChallengeView } from '../../../views/hazards/challenge';
import { Alert } from '../../../ui/Alert';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { enterFight } from '../../shared/openers';
import { Explained } from '../../shared/Why';
import { Dashboard } from '../../shell/Page';
import { CallOffButton, setUpChallenge } from '../parts';
import { Checks } from './Checks';
import { SKILL_ICONS } from './icons';

const sendMonster = dialog(() => import('./MonsterDialog'));

const STEPS = ['Worn', 'Spent', 'Dying'];

interface Props {
  challenge: ChallengeView;
}

/** The successes, as a trail that leads to the thaw. */
function Trail({ challenge: { successes, needed, when, narration } }: Props): ReactElement {
  return (
    <Card title={`${successes.length} of ${needed} successes`} aside={when}>
      <div aria-hidden className="mt-1.5 grid grid-cols-6 gap-y-1.5 @md:grid-cols-12">
        {Array.from({ length: needed }, (_, index) => {
          const success = successes[index];
          const Icon = success
            ? success.skill
              ? SKILL_ICONS[success.skill]
              : Check
            : index === needed - 1 && Sun;
          const line = `h-0.5 flex-1 ${success ? 'bg-good' : 'bg-raised'}`;
          return (
            <div key={index} className="flex items-center">
              <span className={line} />
              <span
                className={`flex size-9 items-center justify-center rounded-full text-small ${success ? 'bg-good text-on-accent' : 'bg-raised text-muted'}`}
              >
                {Icon ? <Icon size={18} /> : index + 1}
              </span>
              <span className={line} />
            </div>
          );
        })}
      </div>
      <p aria-live="polite" className={`mt-2 line-clamp-3 ${narration ? 'italic' : 'text-muted'}`}>
        {narration ?? 'The next success brings a line to read aloud.'}
      </p>
    </Card>
  );
}

function Failures({ challenge: { failures, nextFailure } }: Props): ReactElement {
  return (
    <Card title={`${failures || 'No'} ${failures === 1 ? 'failure' : 'failures'}`}>
      <div aria-hidden className="my-1 grid grid-cols-3 gap-1 text-small">
        {STEPS.map((step, index) => (
          <span
            key={step}
            className={`flex items-center justify-center gap-1 rounded-lg py-1 ${index < failures ? 'bg-bad font-semibold text-on-accent' : 'bg-raised text-muted'}`}
          >
            {index < failures && <X size={14} />}
            {step}
          </span>
        ))}
      </div>
      <Explained why={nextFailure.why} className="text-small text-muted">
        <b className="text-ink">Next:</b> {nextFailure.text}.
      </Explained>
    </Card>
  );
}

function Reliefs({ challenge: { reliefs, otherReliefs } }: Props): ReactElement {
  return (
    <Card title="Remove a failure">
      <div className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1">
        {reliefs.map(({ label, hint, command }, index) => (
          <Button
            key={index}
            label={label}
            hint={hint}
            className="max-w-full text-sm"
            onClick={() => void run(command)}
          />
        ))}
        <p className="line-clamp-4 min-w-36 flex-1 text-small leading-tight text-muted">{otherReliefs}</p>
      </div>
    </Card>
  );
}

function Monster({ name }: { name: string }): ReactElement {
  return (
    <Alert tone="warn" icon={PawPrint} title={`Out of the snow: ${name}`}>
      <div className="flex flex-wrap gap-1.5">
        <Button label="After a fight" {...enterFight.onTap({})} />
        <Button label="Defeated and eaten" onClick={() => void run({ type: 'settleMonster', eaten: true })} />
        <Button label="Gone, or inedible" onClick={() => void run({ type: 'settleMonster', eaten: false })} />
      </div>
    </Alert>
  );
}

export function ChallengeScene({ challenge }: Props): ReactElement {
  const { monster, roundHint, dying } = challenge;
  return (
    <Dashboard
      name="Winter challenge"
      alerts={monster && <Monster name={monster} />}
      actions={
        <>
          <Button
            label="End the round"
            hint={roundHint}
            icon={CalendarArrowUp}
            onClick={() => void run({ type: 'endWinterRound' })}
          />
          <Button
            label="Wandering monster"
            icon={PawPrint}
            className="max-lg:[&>svg]:hidden"
            disabled={!!monster}
            {...sendMonster.onTap({})}
          />
          <Button
            label="Adjust"
            icon={SlidersHorizontal}
            className="max-lg:[&>svg]:hidden"
            {...setUpChallenge.onTap({})}
          />
          <CallOffButton
            outcome={`Help arrives, and the usual rules start again.${dying ? ' The dying have 1 HP.' : ''}`}
          />
        </>
      }
    >
      <Trail challenge={challenge} />
      <div className="grid gap-3 @xl:grid-cols-2">
        <Failures challenge={challenge} />
        <Reliefs challenge={challenge} />
      </div>
      <Checks challenge={challenge} />
    </Dashboard>
  );
}
