import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';

export function Crash({ error }: { error: unknown }): ReactElement {
  return (
    <main role="alert" className="flex flex-1 flex-col items-start gap-3 p-6">
      <h1 className="text-xl font-semibold">This screen could not be shown</h1>
      <p className="text-muted">
        Everything marked as saved is safe. {error instanceof Error ? error.message : ''}
      </p>
      <Button label="Reload" look="primary" onClick={() => location.reload()} />
    </main>
  );
}
