import { useState, type ReactElement } from 'react';
import { useSaid } from '../../app/phones/said';
import type { ShortRestRow } from '../../views/rest-report';
import { CheckField, Stepper } from '../../ui/fields';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { Tags } from '../shared/Why';

export default function ShortRestDialog({
  rows,
  givingUp,
}: {
  rows: ShortRestRow[];
  givingUp: boolean;
}): ReactElement {
  const [chosen, setChosen] = useState<Record<string, number>>({});
  const byPhone = useSaid((said) => said.hitDice);
  const countOf = (id: string, { sides, left, suggested }: ShortRestRow['pools'][number]): number =>
    chosen[`${id} ${sides}`] ?? Math.min(left, byPhone[id]?.[sides] ?? suggested);
  const [spending, setSpending] = useState<Record<string, boolean>>({});
  const rests = ({ id, restsLeft, worthIt }: ShortRestRow): boolean =>
    restsLeft === null ||
    (restsLeft > 0 && (spending[id] ?? (worthIt || Object.values(byPhone[id] ?? {}).some(Boolean))));
  const hitDice = Object.fromEntries(
    rows
      .filter(rests)
      .map(({ id, pools }) => [
        id,
        pools.flatMap((pool) => Array.from({ length: countOf(id, pool) }, () => pool.sides)),
      ]),
  );
  return (
    <CommandDialog
      title={givingUp ? 'Give up the rest' : 'Short rest'}
      submit={givingUp ? 'Count it as a short rest' : 'Rest for an hour'}
      command={givingUp ? { type: 'giveUpRest', asShortRest: hitDice } : { type: 'shortRest', hitDice }}
      actions={(send) =>
        givingUp && (
          <OtherAction label="Gain nothing" send={send} command={{ type: 'giveUpRest', asShortRest: null }} />
        )
      }
    >
      <p className="text-sm text-muted">
        Choose the Hit Dice to spend. More can be spent, one at a time, once these are rolled.
      </p>
      <ul>
        {rows
          .map((row) => ({ ...row, resting: rests(row) }))
          .map(({ id, name, hp, pools, outlook, restsLeft, resting }) => (
            <li key={id} className="flex flex-wrap items-center justify-end gap-2 border-t py-2">
              <div className="min-w-28 flex-1 space-y-1">
                <p className="flex items-baseline gap-2">
                  <b className="truncate font-semibold">{name}</b>
                  <span className="shrink-0 text-sm text-muted">{hp}</span>
                  {pools.some(
                    ({ sides }) => sides in (byPhone[id] ?? {}) && !(`${id} ${sides}` in chosen),
                  ) && <span className="shrink-0 text-small text-accent">Chosen by phone</span>}
                </p>
                {resting && <Tags badges={outlook} />}
              </div>
              {restsLeft !== null &&
                (restsLeft ? (
                  <CheckField
                    label={`Spends 1 of ${restsLeft}`}
                    className="order-last ml-2 text-sm"
                    value={resting}
                    onChange={(spends) => setSpending({ ...spending, [id]: spends })}
                  />
                ) : (
                  <span className="text-sm text-muted">No short rests left</span>
                ))}
              {resting &&
                pools.map((pool) => (
                  <div
                    key={pool.sides}
                    className="flex items-center gap-2 text-small text-muted [&_[aria-live]]:text-ink"
                  >
                    <p className="text-right leading-tight">
                      {pool.heals}
                      <br />
                      {pool.left} left
                    </p>
                    <Stepper
                      label={`${name}’s d${pool.sides}`}
                      max={pool.left}
                      value={countOf(id, pool)}
                      onChange={(count) => setChosen({ ...chosen, [`${id} ${pool.sides}`]: count })}
                    />
                  </div>
                ))}
            </li>
          ))}
      </ul>
    </CommandDialog>
  );
}
