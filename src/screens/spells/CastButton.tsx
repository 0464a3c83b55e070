import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { useShell } from '../../app/store';
import { Button } from '../../ui/Button';

const chooseSpell = dialog(() => import('./CastDialog'));

export function CastButton({ className = '' }): ReactElement | null {
  const hasSpells = useShell((shell) => shell.hasSpells);
  return hasSpells ? (
    <Button label="Cast" icon={WandSparkles} className={className} {...chooseSpell.onTap({})} />
  ) : null;
}
