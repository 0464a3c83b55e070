import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { HireView } from '../../views/hirelings';
import { Button } from '../../ui/Button';

/** A hireling's terms, with what can be done about them. */
export function Hire({ hire, title }: { hire: HireView; title: string }): ReactElement {
  const { id, name, wage, owed, canBeDismissed } = hire;
  return (
    <div className="-mr-2 flex min-h-11 items-center text-sm">
      <p className="min-w-0 flex-1 leading-tight">
        <span className="block truncate">{title}</span>
        <span className="text-small text-muted">
          {wage}
          {wage && owed && ' · '}
          {owed && <span className="text-warn">Owed {owed}</span>}
        </span>
      </p>
      {owed && (
        <Button
          label={`Pay ${name} ${owed}`}
          text="Pay"
          look="quiet"
          onClick={() => void run({ type: 'payWages', member: id })}
        />
      )}
      {canBeDismissed && (
        <Button
          label={`Dismiss ${name}`}
          text="Dismiss"
          look="quiet"
          onClick={() => void run({ type: 'dismissHireling', member: id })}
        />
      )}
    </div>
  );
}
