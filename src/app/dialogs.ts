import { createElement, type ComponentType, type ReactElement } from 'react';
import { create } from 'zustand';
import { report } from './store';

export const useDialogs = create<{ open: ReactElement[] }>(() => ({ open: [] }));

let made = 0;

function show(dialog: ReactElement): void {
  // A double tap must not open it twice.
  useDialogs.setState(({ open }) => ({
    open: [...open.filter((other) => other.type !== dialog.type), dialog],
  }));
}

export function closeDialog(dialog: ReactElement): void {
  useDialogs.setState(({ open }) => ({ open: open.filter((other) => other !== dialog) }));
}

export function reportUnloaded(): void {
  report('That part of the app could not be loaded. Reload the page and try again.');
}

export interface OpensDialog {
  'aria-haspopup': 'dialog';
  onClick: () => void;
}

export interface Opener<Props> {
  (props: Props): void;
  /** The props of a button that opens it. */
  onTap: (props: Props) => OpensDialog;
}

/** Gives a function that opens the dialog. Its code is fetched at first use, to keep the first dashboard small. */
export function dialog<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Opener<Props> {
  const open = (props: Props): void =>
    void load().then((code) => show(createElement(code.default, { ...props, key: ++made })), reportUnloaded);
  const onTap = (props: Props): OpensDialog => ({ 'aria-haspopup': 'dialog', onClick: () => open(props) });
  return Object.assign(open, { onTap });
}
