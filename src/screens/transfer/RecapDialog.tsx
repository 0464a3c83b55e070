import { EyeOff, TriangleAlert } from 'lucide-react';
import { useContext, useEffect, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import { useEngineAnswer } from '../../app/use-answer';
import { remember } from '../../app/remembered';
import type { Recap } from '../../views/exports/recap';
import { Button } from '../../ui/Button';
import { CloseContext, Dialog, DialogActions, DialogBody } from '../../ui/Dialog';

const HEADING = 'mb-1 text-[13px] font-semibold text-accent';

function Story({ id, situation, events, runningLow, waiting }: Recap): ReactElement {
  const close = useContext(CloseContext);
  // Reading it changes nothing in the campaign, so without this a reload would show it again.
  useEffect(() => remember(`recap ${id}`, String(Date.now())), [id]);
  return (
    <Dialog title="Previously…">
      <DialogBody>
        <section aria-label="Where they are" tabIndex={0} className="rounded-lg">
          <h3 className={HEADING}>Where they are</h3>
          {situation.map((line, index) => (
            <p key={index} className="line-clamp-4">
              {line}
            </p>
          ))}
          {waiting && <p className="line-clamp-2">A roll is still open: {waiting}.</p>}
        </section>
        {events.length > 0 && (
          <section aria-label="Last time">
            <h3 className={HEADING}>Last time</h3>
            <ol className="space-y-1">
              {events.map(({ index, date, time, text, secret, isNote }) => (
                <li key={index} className="grid grid-cols-[2.9rem_minmax(0,1fr)]">
                  {date && <span className="col-span-2 pb-0.5 text-[13px] font-medium">{date}</span>}
                  <span className="pt-px text-[13px] text-muted tabular-nums">{time}</span>
                  <span dir={isNote ? 'auto' : undefined} className="line-clamp-4">
                    {secret && (
                      <EyeOff
                        role="img"
                        aria-label="For your eyes only"
                        size={15}
                        className="mr-1.5 inline align-[-2px] text-violet"
                      />
                    )}
                    {text}
                  </span>
                </li>
              ))}
            </ol>
          </section>
        )}
        <section aria-label="Running low">
          <h3 className={HEADING}>Running low</h3>
          {!runningLow.length && <p className="text-muted">Nothing, for now.</p>}
          <ul className="space-y-1">
            {runningLow.map((line, index) => (
              <li key={index} className="flex gap-2">
                <TriangleAlert size={16} className="mt-0.5 shrink-0 text-warn" />
                <span className="line-clamp-3">{line}</span>
              </li>
            ))}
          </ul>
        </section>
      </DialogBody>
      <DialogActions>
        <Button label="Play on" look="primary" data-first className="min-h-12 px-5" onClick={close} />
      </DialogActions>
    </Dialog>
  );
}

export default function RecapDialog(): ReactElement | undefined {
  const recap = useEngineAnswer(() => engine.recap());
  return recap && <Story {...recap} />;
}
