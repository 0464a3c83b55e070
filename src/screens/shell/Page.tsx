import type { ReactElement, ReactNode } from 'react';
import { useShell } from '../../app/store';

import { useTitle } from '../../ui/use-title';
import { RecentJournal } from '../journal/RecentJournal';

import { Alerts } from './Alerts';
import { MeetingCard, TakeoverActions } from './interruptions';
import { useTakeover } from './use-takeover';

interface Props {
  name: string;
  /** The main actions, along the bottom. */
  actions?: ReactNode;
  children: ReactNode;
}

const CONTENT = '@container flex min-w-0 flex-col gap-3 p-3 *:shrink-0 sm:px-4';

function skipToActions(): void {
  const first = (selector: string): HTMLElement | null =>
    document.querySelector(`[aria-label=Actions] ${selector}`);
  (first('[data-primary]:enabled') ?? first(':is(button:enabled, a)'))?.focus();
}

function Heading({ name }: { name: string }): ReactElement {
  useTitle(name);
  return <h1 className="sr-only">{name}</h1>;
}

/** A screen that lays out and scrolls its own content. */
export function Frame({ name, actions, children }: Props): ReactElement {
  const meeting = useShell((shell) => shell.meeting);
  return (
    <main data-phase={name.toLowerCase()} className="relative flex min-h-0 flex-1 flex-col">
      <Heading name={name} />
      {actions && (
        <button
          type="button"
          className="absolute top-2 left-3 z-10 rounded-xl bg-accent p-3 font-semibold text-on-accent not-focus:sr-only"
          onClick={skipToActions}
        >
          Skip to the actions
        </button>
      )}
      {children}
      {meeting && <MeetingCard meeting={meeting} />}
      {actions && (
        <div
          role="group"
          aria-label="Actions"
          className="flex shrink-0 flex-wrap gap-2 border-t px-3 py-2 *:min-h-12 max-sm:*:flex-auto sm:px-4 sm:py-3 short:flex-nowrap short:overflow-x-auto short:py-1.5 short:*:shrink-0 max-[19rem]:flex-nowrap max-[19rem]:overflow-x-auto max-[19rem]:*:flex-none!"
        >
          {actions}
        </div>
      )}
    </main>
  );
}

export function Page({ name, actions, children }: Props): ReactElement {
  return (
    <Frame name={name} actions={actions}>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <Alerts dashboard={false} />
        <div className={CONTENT}>{children}</div>
      </div>
    </Frame>
  );
}

/** A page with the journal beside it where there is room, and below it where there is not. `side` is a card that goes above the journal. */
export function Dashboard({
  name,
  actions,
  alerts,
  side,
  children,
}: Props & { alerts?: ReactNode; side?: ReactNode }): ReactElement {
  const takeover = useTakeover();
  // An encounter's card takes the place of the steps, which wait for it.
  const steps = useShell((shell) => !shell.meeting) && actions;
  return (
    <Frame name={name} actions={takeover ? <TakeoverActions takeover={takeover} /> : steps}>
      <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto lg:flex-row lg:overflow-hidden">
        <div className={`${CONTENT} relative lg:flex-1 lg:overflow-y-auto`}>{children}</div>
        <div className="max-lg:contents [overflow-anchor:none] lg:w-73 lg:shrink-0 lg:overflow-y-auto lg:border-l">
          <Alerts dashboard>{alerts}</Alerts>
          {side && <div className="order-last space-y-3 px-3 sm:px-4 lg:px-2 lg:pt-3">{side}</div>}
          <RecentJournal className="order-last px-4 py-3" />
        </div>
      </div>
    </Frame>
  );
}
