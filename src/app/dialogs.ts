import { createElement, type ComponentType, type PointerEventHandler, type ReactElement } from 'react';
import { create } from 'zustand';
import { followPress } from '../ui/hand';
import { isActing } from './engine';
import { editionOf, report, useApp } from './store';

interface DialogsState {
  open: ReactElement[];
  /** The one whose button a finger is on. */
  coming: ReactElement | null;
}

export const useDialogs = create<DialogsState>(() => ({ open: [], coming: null }));

let made = 0;
/** The campaign as it stood when `coming` was drawn. A form keeps the figures that it starts with. */
let drawnAt = '';

const editionNow = (): string => editionOf(useApp.getState().snapshot);

function elementOf<Props extends object>(Component: ComponentType<Props>, props: Props): ReactElement {
  return createElement(Component, { ...props, key: ++made });
}

function show(dialog: ReactElement): void {
  // A double tap must not open it twice.
  useDialogs.setState(({ open }) => ({
    open: [...open.filter((other) => other.type !== dialog.type), dialog],
    coming: null,
  }));
}

export function closeDialog(dialog: ReactElement): void {
  useDialogs.setState(({ open, coming }) => ({
    open: open.filter((other) => other !== dialog),
    coming: coming === dialog ? null : coming,
  }));
}

export function reportUnloaded(): void {
  report('That part of the app could not be loaded. Reload the page and try again.');
}

export interface OpensDialog {
  'aria-haspopup': 'dialog';
  onPointerDown: PointerEventHandler;
  onClick: () => void;
}

export interface Opener<Props> {
  (props: Props): void;
  /** For a button. The dialog is drawn unseen while the finger is down, so drawing it must set nothing going. */
  onTap: (props: Props) => OpensDialog;
}

/** Gives a function that opens the dialog. Its code is fetched at first use, to keep the first dashboard small. */
export function dialog<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Opener<Props> {
  let Loaded: ComponentType<Props> | undefined;
  function draw(props: Props, then: (dialog: ReactElement) => void, onFailure: () => void): void {
    if (Loaded) then(elementOf(Loaded, props));
    else load().then((code) => then(elementOf((Loaded = code.default), props)), onFailure);
  }
  const open = (props: Props): void => draw(props, show, reportUnloaded);
  const onTap = (props: Props): OpensDialog => ({
    'aria-haspopup': 'dialog',
    onPointerDown(event) {
      const press = followPress(event, () => useDialogs.setState({ coming: null }));
      if (press.aborted) return;
      drawnAt = editionNow();
      draw(
        props,
        (coming) => press.aborted || useDialogs.setState({ coming }),
        () => undefined,
      );
    },
    onClick() {
      const { coming } = useDialogs.getState();
      if (coming && coming.type === Loaded && !isActing() && drawnAt === editionNow()) show(coming);
      else open(props);
    },
  });
  return Object.assign(open, { onTap });
}
