import { PawPrint, Sparkles, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import type { MemberRow } from '../../views/members';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';

export const setUpChallenge = dialog(() => import('./challenge/ChallengeDialog'));
const callOff = dialog(() => import('./CallOffDialog'));

/** `outcome` says what becomes of the party. */
export function CallOffButton({ outcome }: { outcome: string }): ReactElement {
  return (
    <Button
      label="Call off"
      icon={X}
      className="sm:ml-auto max-lg:[&>svg]:hidden"
      {...callOff.onTap({ outcome })}
    />
  );
}

export function MagicButton({ member: { id, name } }: { member: MemberRow }): ReactElement {
  return (
    <button
      type="button"
      aria-label={`Free ${name} by magic`}
      className="tap-area ml-auto flex shrink-0 items-center gap-1 text-small font-semibold text-accent"
      onClick={() => void run({ type: 'escapeByMagic', member: id })}
    >
      <Sparkles size={14} />
      Magic
    </button>
  );
}

export function BeastsAlert({ beasts }: { beasts: string[] }): ReactElement | false {
  return (
    beasts.length > 0 && (
      <Alert tone="plain" icon={PawPrint} title="In its path, for you to rule on">
        <p className="line-clamp-6">{beasts.join('; ')}</p>
      </Alert>
    )
  );
}

/** A member's name, over what the scene has to say of them. */
export function Who({ member: { name, role } }: { member: MemberRow }): ReactElement {
  return (
    <p className="min-w-18 grow basis-0 leading-tight">
      <b className="block truncate font-semibold">{name}</b>
      <span className="block truncate text-small text-muted">{role}</span>
    </p>
  );
}
