import { TriangleAlert } from 'lucide-react';
import { useContext, useEffect, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import { useEngineAnswer } from '../../app/use-answer';
import { remember } from '../../app/remembered';
import type { Recap } from '../../views/exports/recap';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions, DialogBody } from '../../ui/Dialog';
import { CopyButton } from '../journal/CopyButton';
import { Secrets } from '../journal/Secrets';
import { CloseContext } from '../../ui/close-context';

const HEADING = 'mb-1 text-small font-semibold text-accent';

function Told({ title, lines }: { title: string; lines: string[] }): ReactElement | null {
  if (!lines.length) return null;
  return (
    <section aria-label={title} tabIndex={0} className="space-y-1 rounded-lg">
      <h3 className={HEADING}>{title}</h3>
      {lines.map((line, index) => (
        <p key={index} dir="auto" className="line-clamp-10">
          {line}
        </p>
      ))}
    </section>
  );
}

function Story({ id, kept, since, draft, secrets, situation, runningLow, waiting }: Recap): ReactElement {
  const close = useContext(CloseContext);
  // Reading it changes nothing in the campaign, so without this a reload would show it again.
  useEffect(() => remember(`recap ${id}`, String(Date.now())), [id]);
  return (
    <Dialog title="Previously…">
      <DialogBody>
        <Told title="Last time" lines={kept?.split(/\n+/) ?? since} />
        {kept !== null && <Told title="Since then" lines={since} />}
        <section aria-label="Where they are" tabIndex={0} className="rounded-lg">
          <h3 className={HEADING}>Where they are</h3>
          {situation.map((line, index) => (
            <p key={index} className="line-clamp-4">
              {line}
            </p>
          ))}
          {waiting && <p className="line-clamp-2">A roll is still open: {waiting}.</p>}
        </section>
        <Secrets title="For your eyes only" secrets={secrets} />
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
        <CopyButton text={kept ?? draft} />
        <Button label="Play on" look="primary" data-first className="min-h-12 px-5" onClick={close} />
      </DialogActions>
    </Dialog>
  );
}

export default function RecapDialog(): ReactElement | undefined {
  const recap = useEngineAnswer(() => engine.recap());
  return recap && <Story {...recap} />;
}
