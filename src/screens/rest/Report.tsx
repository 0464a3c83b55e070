import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { ReportView } from '../../views/rest-report';
import { Button } from '../../ui/Button';
import { Card, TABLE_ROW } from '../../ui/Card';
import { Stores } from '../shared/Stores';
import { Vitals } from '../shared/Vitals';
import { Tags } from '../shared/Why';
import { StoryCard } from './StoryCard';
import { Counters } from '../shared/Counters';

export function Report({
  report: { title, summary, rows, stores, coming, story },
}: {
  report: ReportView;
}): ReactElement {
  return (
    <>
      <Card title={title} className="pb-0.5">
        <p className="mt-0.5 mb-2 text-sm text-muted">{summary}</p>
        <ul className="grid grid-cols-1 @2xs:grid-cols-[minmax(0,1fr)_13rem] gap-x-3 @2xl:grid-cols-[fit-content(25%)_14rem_minmax(0,1fr)]">
          {rows.map((row) => (
            <li key={row.id} className={`${TABLE_ROW} border-t`}>
              <b className="truncate font-semibold">{row.name}</b>
              <Vitals member={row} />
              <div className="flex flex-wrap items-center gap-x-2 @max-2xl:col-span-full @max-2xl:pb-2.5 @2xl:py-1">
                <Counters member={row} />
                {row.outcome.length ? (
                  <Tags badges={row.outcome} />
                ) : (
                  <span className="text-small text-muted">Nothing regained</span>
                )}
                <span className="ml-auto flex shrink-0 gap-1.5">
                  {row.moreDice.map(({ sides, left }) => (
                    <Button
                      key={sides}
                      label={`${row.name} spends a d${sides}`}
                      text={`Spend a d${sides}`}
                      hint={`${left} left`}
                      className="text-sm"
                      onClick={() => void run({ type: 'spendAnotherHitDie', member: row.id, sides })}
                    />
                  ))}
                </span>
              </div>
            </li>
          ))}
        </ul>
      </Card>
      {story && <StoryCard story={story} />}
      <div className="grid gap-3 @2xl:grid-cols-2">
        <Card title="The weather ahead">
          <ul className="mt-1.5 space-y-1 text-sm">
            {coming.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Card>
        {stores.length > 0 && (
          <Card title="Stores">
            <Stores stores={stores} />
          </Card>
        )}
      </div>
    </>
  );
}
