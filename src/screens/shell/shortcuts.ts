import type { NavigateFn } from '@tanstack/react-router';
import { dialog, useDialogs } from '../../app/dialogs';
import { useApp } from '../../app/store';
import { focusCard, focusHeading } from '../../ui/focus';
import { topDialog } from '../../ui/modal';
import { splitParty } from '../shared/openers';
import { stepDraft } from './draft-undo';
import { undoOrRedo } from './results';
import { singleKeys } from './single-keys';

const openList = dialog(() => import('./ShortcutsDialog'));

interface Shortcut {
  name: string;
  /** As they are shown. Ctrl stands for ⌘ too. */
  keys: string[];
  run: (navigate: NavigateFn) => unknown;
}

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

const step = (history: 'undo' | 'redo'): unknown =>
  (!topDialog() && stepDraft(history)) || undoOrRedo(history);

const SCREEN_KEYS = {
  Travel: 'T',
  Camp: 'C',
  Rest: 'R',
  Party: 'P',
  Gear: 'G',
  Animals: 'A',
  Town: 'W',
  Map: 'X',
  Calendar: 'D',
  Plan: 'L',
  Journal: 'J',
  Rules: 'U',
  Hazard: 'H',
};

const SHORTCUTS: Record<string, Shortcut[]> = {
  Do: [
    {
      name: 'The screen’s main action',
      keys: ['M'],
      run: () => find('[aria-label=Actions] [data-primary]')?.click(),
    },
    { name: 'Split the party', keys: ['S'], run: () => splitParty({}) },
    { name: 'Undo', keys: ['Ctrl+Z'], run: () => step('undo') },
    { name: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], run: () => step('redo') },
    { name: 'The next card', keys: ['N'], run: () => focusCard(1) },
    { name: 'Back a card', keys: ['B'], run: () => focusCard(-1) },
    { name: 'This list', keys: ['?'], run: () => listShortcuts() },
  ],
  'Go to': Object.entries(SCREEN_KEYS).map(([name, key]) => ({
    name,
    keys: [key],
    run: (navigate) =>
      useApp.getState().snapshot?.screen === name.toLowerCase()
        ? focusHeading()
        : navigate({ to: `/${name.toLowerCase()}` }),
  })),
};

/** The keys belong to a field or a dialog first. Undo also works in an empty field, and at a roll. */
function isFree({ target, repeat }: KeyboardEvent, withCtrl: boolean): boolean {
  const field = (target as Element).closest<HTMLInputElement>('input:not([type=checkbox]), textarea, select');
  const atRoll = !!useApp.getState().snapshot?.shell.question;
  const inDialog = useDialogs.getState().open.length > 0;
  if (withCtrl) return (!field?.value || field.matches('select')) && (atRoll || !inDialog);
  return !field && !atRoll && !inDialog && !repeat && singleKeys.areOn();
}

export function onShortcut(event: KeyboardEvent, navigate: NavigateFn): void {
  const withCtrl = event.ctrlKey || event.metaKey;
  const pressed = (withCtrl ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}` : '') + event.key.toUpperCase();
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find(({ keys }) => keys.includes(pressed));
  if (!shortcut || event.altKey || !isFree(event, withCtrl)) return;
  event.preventDefault();
  shortcut.run(navigate);
}

export function listShortcuts(): void {
  openList({ shortcuts: SHORTCUTS });
}
