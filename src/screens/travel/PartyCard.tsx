import { memo, type ReactElement } from 'react';
import { run } from '../../app/engine';
import type { MemberRow } from '../../views/members';
import { Button } from '../../ui/Button';
import { TABLE_ROW } from '../../ui/Card';
import { splitParty } from '../shared/openers';
import { useGroupHeading, usePartyWord } from '../shared/use-party-word';
import { Vitals } from '../shared/Vitals';
import { Tags } from '../shared/Why';
import { Counters } from '../shared/Counters';

const COLUMNS =
  'grid gap-x-3 grid-cols-1 @2xs:grid-cols-[minmax(0,1fr)_13rem] @xl:grid-cols-[fit-content(40%)_14rem_minmax(30%,auto)]';

/** A larger party would push the teams and stores off the screen, so it goes below them. */
const MOST_ON_TOP = 6;

const Row = memo(function Row({ member }: { member: MemberRow }): ReactElement {
  return (
    <li className={`${TABLE_ROW} border-t`}>
      <p className="flex min-w-0 items-baseline gap-x-1.5 @xl:min-w-35 @max-xl:flex-col @max-xl:leading-tight">
        <b className="max-w-full truncate font-semibold">{member.name}</b>
        <span className="max-w-20 shrink-0 truncate text-small text-muted">{member.role}</span>
      </p>
      <Vitals member={member} />
      <div className="flex flex-wrap items-center gap-x-2 @max-xl:col-span-full @max-xl:pb-1.5">
        <Counters member={member} />
        <Tags badges={member.badges} className="py-1" />
        {member.canBePutDown && (
          <Button
            label={`Put down ${member.name}’s body`}
            text="Put down"
            look="quiet"
            className="text-sm"
            onClick={() => void run({ type: 'setAway', member: member.id, away: true })}
          />
        )}
      </div>
    </li>
  );
});

export function PartyCard({ members }: { members: MemberRow[] }): ReactElement {
  const [heading, party] = [useGroupHeading(), usePartyWord()];
  return (
    <section
      aria-label={heading}
      className={`@container rounded-2xl bg-card px-3.5 pt-2.5 pb-0.5 ${members.length > MOST_ON_TOP ? 'order-1' : ''}`}
    >
      <div className={COLUMNS}>
        <div className={`${TABLE_ROW} pb-1 text-small text-muted`}>
          <div className="flex min-w-0 items-baseline gap-3">
            <h2 className="truncate text-body font-semibold text-ink">{heading}</h2>
            {members.length > 1 && (
              <button
                type="button"
                aria-label={`Split the ${party}`}
                className="tap-area shrink-0 text-accent"
                {...splitParty.onTap({})}
              >
                Split
              </button>
            )}
          </div>
          <p aria-hidden className="flex justify-between gap-x-2 whitespace-nowrap">
            <span className="truncate">Hit points</span> <span className="w-20.25 shrink-0">Exhaustion</span>
          </p>
          <p aria-hidden className="@max-xl:hidden">
            {members.some(({ counters }) => counters.die !== null || counters.pack !== null)
              ? 'Supplies, rests and the cold'
              : 'Against the cold'}
          </p>
        </div>
        <ul className={TABLE_ROW}>
          {members.map((member) => (
            <Row key={member.id} member={member} />
          ))}
        </ul>
      </div>
    </section>
  );
}
