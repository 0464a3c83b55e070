import type { ReactElement } from 'react';
import { useGuest } from '../../app/link/guest';
import { tellLaptop } from '../../app/phones/guest';
import type { Playing } from '../../link/phone-messages';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import type { PhoneChoice } from '../../views/players/phone-view';
import { Options } from './Options';
import { Stepper } from '../../ui/fields';

interface CampChoiceProps {
  title: string;
  note?: string;
  choice: PhoneChoice;
  inCamp: boolean;
  onChoose: (value: string) => void;
}

function CampChoice({ title, note, choice, inCamp, onChoose }: CampChoiceProps): ReactElement {
  const isDown = useGuest(({ line }) => line !== 'open');
  const chosen = choice.choices.find(({ value }) => value === choice.value)?.label;
  return (
    <Card title={title} aside={!inCamp && <span className="text-ink">{chosen}</span>}>
      <p className="line-clamp-3 text-sm wrap-anywhere text-muted empty:hidden">
        {inCamp ? note : 'You choose when the DM opens Camp or Rest.'}
      </p>
      {inCamp && (
        <Options choices={choice.choices} value={choice.value} disabled={isDown} onChoose={onChoose} />
      )}
    </Card>
  );
}

function HitDice({ page: { character, hitDice, inCamp } }: { page: Playing }): ReactElement {
  const isDown = useGuest(({ line }) => line !== 'open');
  const isResting = character.maySpendMore && inCamp;
  return (
    <Card title="Hit Dice" aside={isResting ? 'After the short rest' : 'For the next short rest'}>
      <fieldset disabled={isDown}>
        {character.hitDice.map(({ sides, left, heals, suggested }) => (
          <div key={sides} className="mt-2 flex items-center justify-between gap-3">
            <p>
              <b className="font-semibold">{heals}</b>{' '}
              <span className="block text-sm text-muted">{left} left</span>
            </p>
            {isResting ? (
              <Button
                label={`Spend a d${sides}`}
                disabled={!left}
                onClick={() => tellLaptop({ type: 'anotherHitDie', sides })}
              />
            ) : (
              <Stepper
                label={`d${sides} to spend`}
                max={left}
                value={Math.min(left, hitDice[sides] ?? suggested)}
                onChange={(count) => tellLaptop({ type: 'hitDice', sides, count })}
              />
            )}
          </div>
        ))}
      </fieldset>
    </Card>
  );
}

export function Choices({ page }: { page: Playing }): ReactElement {
  const { job, night, hitDice } = page.character;
  return (
    <>
      {job && (
        <div data-phase="camp">
          <CampChoice
            title="Camp job"
            choice={job}
            inCamp={page.inCamp}
            onChoose={(chosen) => tellLaptop({ type: 'job', job: chosen })}
          />
        </div>
      )}
      {night && (
        <div data-phase="rest">
          <CampChoice
            title="Tonight’s long rest"
            note={night.comfort && `Your comfort: ${night.comfort}`}
            choice={night}
            inCamp={page.inCamp}
            onChoose={(plan) => tellLaptop({ type: 'night', plan })}
          />
        </div>
      )}
      {hitDice.length > 0 && <HitDice page={page} />}
    </>
  );
}
