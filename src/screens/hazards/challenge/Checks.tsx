import { Check, Skull, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../../app/engine';
import type { ChallengeView, Contender } from '../../../views/hazards/challenge';
import { Vitals } from '../../shared/Vitals';
import { Explained } from '../../shared/Why';
import { Who } from '../parts';
import { SKILL_ICONS } from './icons';

const ROW = 'grid grid-cols-1 items-center gap-x-2 @2xl:grid-cols-[minmax(0,1fr)_26rem]';
const CELLS = 'grid grid-cols-6 gap-1';

function Row({ member, acted, failedSaves, checks }: Contender): ReactElement {
  return (
    <li aria-label={member.name} className={`${ROW} border-t py-0.5 @max-2xl:pb-2`}>
      <div className="flex flex-wrap items-center gap-x-1.5">
        <Who member={member} />
        <div className="flex flex-col items-end gap-1">
          {acted && (
            <Check
              role="img"
              aria-hidden={false}
              aria-label="Has had a turn this round"
              size={16}
              className="text-good"
            />
          )}
          {failedSaves && (
            <span
              role="img"
              aria-label={`${failedSaves.count} of ${failedSaves.of} death saves failed`}
              className="flex"
            >
              {Array.from({ length: failedSaves.of }, (_, i) => (
                <Skull
                  key={i}
                  size={14}
                  className={i < failedSaves.count ? 'fill-bad/30 text-bad' : 'text-muted/30'}
                />
              ))}
            </span>
          )}
        </div>
        <Vitals member={member} className="w-49" />
      </div>
      <div className={CELLS}>
        {checks.map(({ skill, label, bonus, odds, best }) => (
          <button
            key={skill}
            type="button"
            aria-label={label}
            aria-description={odds ? `${bonus}, ${odds}${best ? ', the best of them' : ''}` : undefined}
            disabled={!odds}
            className={`relative min-h-11 rounded-lg text-sm leading-tight tabular-nums enabled:hover:brightness-110 disabled:cursor-default disabled:opacity-60 ${acted ? 'border text-muted' : best ? 'bg-accent/15 text-accent' : 'bg-raised'}`}
            onClick={() => void run({ type: 'winterCheck', member: member.id, skill })}
          >
            {best && <Star size={10} className="absolute right-1 bottom-1.5 fill-current" />}
            <b className="block font-semibold">{odds ?? '–'}</b>
            <span className="block text-xs">{bonus}</span>
          </button>
        ))}
      </div>
    </li>
  );
}

export function Checks({ challenge: { skills, rows } }: { challenge: ChallengeView }): ReactElement {
  return (
    <section aria-label="Checks" className="@container rounded-2xl bg-card px-3.5 pt-2 pb-1">
      <div className={`${ROW} gap-y-2 pb-1.5`}>
        <div>
          <h2 className="font-semibold">Checks</h2>
          <p className="text-small text-muted">Tap a chance to roll it. A star marks who is best.</p>
        </div>
        <div className={CELLS}>
          {skills.map(({ skill, name, dc, left, why }) => {
            const Icon = SKILL_ICONS[skill];
            return (
              <Explained
                key={skill}
                why={why}
                className="flex flex-col items-center text-center! text-[10px] leading-tight [overflow-wrap:normal] @md:text-xs"
              >
                <Icon size={16} className="text-accent" />
                <b className="my-auto font-semibold">{name}</b> <span>DC {dc}</span>{' '}
                <span className="text-muted">{left}</span>
              </Explained>
            );
          })}
        </div>
      </div>
      <ul>
        {rows.map((row) => (
          <Row key={row.member.id} {...row} />
        ))}
      </ul>
    </section>
  );
}
