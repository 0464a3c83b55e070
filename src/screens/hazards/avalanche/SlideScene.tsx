import { ArrowLeft, ArrowRight, ChevronsDown, Crosshair, Eye, FastForward, MountainSnow } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../../app/engine';
import type { SlideView } from '../../../views/hazards/slide';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { Vitals } from '../../shared/Vitals';
import { Tag } from '../../shared/Why';
import { Dashboard } from '../../shell/Page';
import { BeastsAlert, CallOffButton, MagicButton } from '../parts';
import { SlopeMap } from './SlopeMap';
import { useUnits } from '../../../app/store';
import { written } from '../../../text/units';
import { usePartyWord } from '../../shared/use-party-word';

function LoadedActions({ slide }: { slide: SlideView }): ReactElement {
  const party = usePartyWord();
  return (
    <>
      <Button
        label="Set it off"
        hint={slide.setOffHint}
        icon={MountainSnow}
        className="max-sm:[&>svg]:hidden"
        look="primary"
        onClick={() => void run({ type: 'setOffSlide' })}
      />
      <Button
        label="Nature checks"
        hint={slide.spot.hint}
        icon={Eye}
        className="max-sm:[&>svg]:hidden"
        onClick={() => void run({ type: 'spotSlope' })}
      />
      <Button
        label={`Aim at the ${party}`}
        icon={Crosshair}
        className="max-lg:[&>svg]:hidden"
        disabled={slide.centre === slide.partyCentre}
        onClick={() => void run({ type: 'changeSlide', centre: slide.partyCentre })}
      />
      <Button
        label="Leave it behind"
        className="sm:ml-auto"
        onClick={() => void run({ type: 'callOffScene' })}
      />
    </>
  );
}

function MovingActions({ slide: { turn } }: { slide: SlideView }): ReactElement {
  return (
    <>
      {turn?.dashes.map(({ side, hint, nearer }) => (
        <Button
          key={side}
          label={`Dash ${side}`}
          hint={hint}
          icon={side === 'back' ? ArrowLeft : ArrowRight}
          look={nearer ? 'primary' : 'plain'}
          onClick={() => void run({ type: 'takeSlideTurn', side })}
        />
      ))}
      {turn?.dashes.length ? (
        <Button label="Stay" onClick={() => void run({ type: 'takeSlideTurn', side: 'stay' })} />
      ) : (
        <Button
          label="Move the snow"
          hint={turn?.hint}
          icon={ChevronsDown}
          className="max-w-full sm:max-w-72"
          look="primary"
          onClick={() => void run({ type: 'takeSlideTurn' })}
        />
      )}
      <Button
        label="Run the round"
        hint="All dash for an edge"
        icon={FastForward}
        className="max-lg:[&>svg]:hidden"
        onClick={() => void run({ type: 'runSlideRound' })}
      />
      <Button label="Stop it here" onClick={() => void run({ type: 'stopSlide' })} />
      <CallOffButton outcome="The snow settles, and nobody is buried." />
    </>
  );
}

function Order({ slide: { order, round, turn, moveText } }: { slide: SlideView }): ReactElement {
  return (
    <ol className="-mx-2 mt-1">
      {order.map(({ id, initiative, taken, runner }) => (
        <li
          key={id}
          aria-current={id === turn?.id}
          className="flex gap-2 rounded-xl px-2 aria-[current=true]:bg-accent/10 aria-[current=true]:inset-ring aria-[current=true]:inset-ring-accent"
        >
          {round > 0 && (
            <span
              className={`w-5 shrink-0 text-right whitespace-nowrap tabular-nums ${runner ? 'pt-3' : 'pt-2'} ${taken ? 'text-muted line-through' : 'font-semibold'}`}
            >
              {initiative}
            </span>
          )}
          {runner ? (
            <div className="min-w-0 flex-1 pb-2">
              <div className="grid grid-cols-[minmax(0,1fr)_12.25rem] items-center gap-2">
                <b className="truncate font-semibold">{runner.member.name}</b>
                <Vitals member={runner.member} />
              </div>
              <div className="flex items-center gap-2">
                <Tag {...runner.standing} />
                {round > 0 && runner.inPeril && <MagicButton member={runner.member} />}
              </div>
            </div>
          ) : (
            <p className="flex items-center gap-1.5 py-2 text-accent">
              <ChevronsDown size={16} />
              {moveText}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

export function SlideScene({ slide }: { slide: SlideView }): ReactElement {
  const units = useUnits();
  const { round, rounds, widthFeet, turn, spot } = slide;
  return (
    <Dashboard
      name="Avalanche"
      alerts={<BeastsAlert beasts={slide.beasts} />}
      actions={round ? <MovingActions slide={slide} /> : <LoadedActions slide={slide} />}
    >
      <div className="grid grow gap-3 @2xl:grid-cols-[minmax(0,1fr)_21.5rem]">
        <Card
          title={round ? `Round ${round} of ${rounds}` : 'A loaded slope'}
          aside={`${written(units, 'feet', widthFeet)} wide`}
          className="flex flex-col"
        >
          <p aria-live="polite" className="truncate text-sm text-muted">
            {turn ? (
              <>
                <b className="text-ink">{turn.name}</b>: {turn.hint}
              </>
            ) : (
              'Drag the slide or a member, or tap one to type.'
            )}
          </p>
          <SlopeMap slide={slide} />
        </Card>
        <Card
          title={round ? 'Initiative' : 'Marching order'}
          aside={!round && spot.result && <Tag {...spot.result} />}
        >
          <Order slide={slide} />
        </Card>
      </div>
    </Dashboard>
  );
}
