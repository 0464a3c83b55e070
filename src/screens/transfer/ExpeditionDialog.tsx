import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Dialog, DialogActions, DialogBody } from '../../ui/Dialog';
import { Printout } from '../../ui/Printout';
import { ExpeditionPage } from './ExpeditionPage';

export default function ExpeditionDialog(): ReactElement | undefined {
  const sheet = useQuery('expeditionSheet');
  return (
    sheet && (
      <Dialog title="Expedition sheet" width="wide">
        <DialogBody>
          <div
            role="region"
            aria-label="The page"
            tabIndex={0}
            className="overflow-x-auto rounded-lg border bg-white"
          >
            <div className="mx-auto w-fit p-3 @max-[45rem]:[zoom:0.75] @max-[34rem]:[zoom:0.45]">
              <ExpeditionPage sheet={sheet} />
            </div>
          </div>
        </DialogBody>
        <DialogActions>
          <p className="min-w-0 flex-1 text-sm text-muted">
            It shows the coming weather, so keep it behind your screen.
          </p>
          <Button
            label="Print"
            icon={Printer}
            look="primary"
            data-first
            className="min-h-12 px-5"
            onClick={() => print()}
          />
        </DialogActions>
        <Printout>
          <ExpeditionPage sheet={sheet} />
        </Printout>
      </Dialog>
    )
  );
}
