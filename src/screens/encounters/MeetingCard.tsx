import { Beef, Clock, Dices, MessagesSquare, PawPrint, Play, SkipForward, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useApp } from '../../app/store';
import { Button } from '../../ui/Button';
import type { MeetingView, Sequel } from '../../views/meeting';
import { DayStep } from '../shared/DayStep';
import { callSurvivalDice, chooseHalt, enterFight, enterKill } from '../shared/openers';
import { useLeadOn } from '../shared/use-lead-on';
import { Explained, Tags } from '../shared/Why';

const TALK = { title: 'A halt for talk' };
const DISMISS = { type: 'dismissEncounter' } as const;

function openSequel(sequel: Sequel): void {
  if (sequel.kind === 'fight') enterFight({ foe: sequel.foe });
  else if (sequel.kind === 'kill') enterKill({ kill: sequel });
  else if (sequel.kind === 'talk') chooseHalt(TALK);
  else if (sequel.kind === 'survival-dice') callSurvivalDice({});
}

function Choices({ hints, isHazard, sequel }: MeetingView): ReactElement {
  const leadOn = useLeadOn();
  async function play(): Promise<void> {
    const playing = run({ type: 'playEncounter' });
    if (isHazard) await leadOn('/hazard', playing);
    else if ((await playing) && useApp.getState().snapshot?.shell.meeting?.isPlaying) openSequel(sequel);
  }
  return (
    <>
      <DayStep label="Play it" hint={hints.play} icon={Play} look="primary" onClick={() => void play()} />
      <DayStep label="Skip" next={false} icon={SkipForward} onClick={() => void run(DISMISS)} />
      <Button label="Roll again" icon={Dices} onClick={() => void run({ type: 'rerollEncounter' })} />
      <DayStep
        label="Later"
        next={false}
        hint={hints.later}
        icon={Clock}
        onClick={() => void run({ type: 'putOffEncounter' })}
      />
    </>
  );
}

/** Any encounter can end in blows or in words, whatever its row expects. */
function Outcomes({ sequel }: MeetingView): ReactElement {
  const lookOf = (kind: Sequel['kind']): 'primary' | 'plain' => (kind === sequel.kind ? 'primary' : 'plain');
  return (
    <>
      {sequel.kind === 'kill' && (
        <Button label="Enter the kill" icon={Beef} look="primary" {...enterKill.onTap({ kill: sequel })} />
      )}
      {sequel.kind === 'survival-dice' && (
        <Button label="Roll Survival Dice" icon={Dices} look="primary" {...callSurvivalDice.onTap({})} />
      )}
      <Button
        label="After a fight"
        icon={Swords}
        look={lookOf('fight')}
        {...enterFight.onTap({ foe: sequel.kind === 'fight' ? sequel.foe : '' })}
      />
      <Button label="Halt for talk" icon={MessagesSquare} look={lookOf('talk')} {...chooseHalt.onTap(TALK)} />
      <DayStep label="Done" hint="No time passes" next={false} onClick={() => void run(DISMISS)} />
    </>
  );
}

export default function MeetingCard({ meeting }: { meeting: MeetingView }): ReactElement {
  const { headline, words, notes, why, awake, isPlaying } = meeting;
  return (
    <section
      aria-label="Encounter"
      className="flex max-h-[70%] shrink-0 flex-col gap-2.5 border-t border-t-warn/60 bg-card px-3 py-3 sm:px-4"
    >
      <div tabIndex={0} className="min-h-0 space-y-1.5 overflow-y-auto">
        <h2 className="flex gap-2 text-lg leading-snug font-semibold text-warn">
          <PawPrint size={20} className="mt-0.5 shrink-0" />
          <Explained why={why} className="min-w-0">
            <span className="line-clamp-4">{headline}</span>
          </Explained>
        </h2>
        <p tabIndex={0} className="max-h-72 max-w-4xl overflow-y-auto whitespace-pre-line">
          {words}
        </p>
        {notes.length > 0 && <p className="font-semibold">{notes.join(' ')}</p>}
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 py-1 text-sm text-muted">
          {awake.length ? 'Awake, with passive Perception' : 'Nobody is awake.'}
          <Tags badges={awake} />
        </div>
      </div>
      <div
        role="group"
        aria-label="Actions"
        className="flex shrink-0 flex-wrap gap-2 *:min-h-12 max-sm:*:flex-[1_1_40%]"
      >
        {isPlaying ? <Outcomes {...meeting} /> : <Choices {...meeting} />}
      </div>
    </section>
  );
}
