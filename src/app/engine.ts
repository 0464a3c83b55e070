import type { Remote } from 'comlink';
import type { Command } from '../rules/play/command-list';
import type { Action, Engine, News, Outcome, Refused } from '../engine/engine';
import type { Screen, Snapshot } from '../views/snapshot';
import { refused } from './refused';
import { recall, remember } from './remembered';
import { receive, report, useApp } from './store';

export let engine: Remote<Engine>;
let ownScreen: Screen = 'travel';
let acting = 0;

export function receiveNews(news: News): void {
  if ('job' in news || 'warning' in news) useApp.setState(news);
  else if ('snapshot' in news) {
    receive(news.snapshot);
    if (news.message) report(news.message);
  } else {
    const { save, unsaved, revision } = news;
    // News of an earlier write must not call a later one saved.
    useApp.setState(({ snapshot }) =>
      snapshot && revision >= snapshot.revision ? { snapshot: { ...snapshot, save, unsaved } } : {},
    );
  }
}

/** Whoever connects an engine also has it tell its news to `receiveNews`. */
export function connect(remote: Remote<Engine>): void {
  engine = remote;
  useApp.setState({ campaignId: recall('campaign') });
}

export function openCampaignId(): string | null {
  return useApp.getState().campaignId;
}

/** The campaign that the DM has chosen, once it has opened. */
export function campaignInPlay(): string | null {
  const { snapshot, campaignId } = useApp.getState();
  return snapshot?.shell.id === campaignId ? campaignId : null;
}

export function chooseCampaign(id: string | null): void {
  useApp.setState({ campaignId: id });
  remember('campaign', id);
}

/** Gives the value, or shows why there is none. */
export function valueOf<T>(outcome: Outcome<T>): T | undefined {
  if (!outcome.refused) return outcome.value;
  report(outcome.refused.message);
  return undefined;
}

/** False when there is no campaign to show. */
export async function show(screen: Screen): Promise<boolean> {
  const campaignId = openCampaignId();
  ownScreen = screen;
  const snapshot = campaignId === null ? undefined : valueOf(await engine.show(campaignId, screen));
  if (snapshot) receive(snapshot);
  return !!snapshot;
}

export function showAgain(): Promise<boolean> {
  return show(ownScreen);
}

/** Another device's screen. It opens the campaign if need be, and brings this page's own screen up to date too. */
export async function showRemote(screen: Screen): Promise<Outcome<Snapshot>> {
  const id = openCampaignId();
  if (id === null) return refused('No campaign is open.');
  const [own, theirs] = await Promise.all([
    engine.show(id, ownScreen),
    screen !== ownScreen && engine.snapshotFor(screen),
  ]);
  if (own.refused) return own;
  receive(own.value);
  return theirs || own;
}

/** True while the campaign may be ahead of the snapshot. */
export function isActing(): boolean {
  return acting > 0;
}

/** For forms, which show a refusal beside its field. */
export async function attempt(action: Action, leadsTo?: Screen): Promise<Refused | null> {
  acting++;
  const aimed = 'do' in action ? { group: useApp.getState().snapshot?.shell.group, ...action } : action;
  const outcome = await engine.act(aimed, leadsTo).finally(() => acting--);
  if (outcome.refused) return outcome.refused;
  receive(outcome.value);
  return null;
}

/** For buttons. True if the action went through, or is waiting at a roll. */
export async function act(action: Action, leadsTo?: Screen): Promise<boolean> {
  const refusal = await attempt(action, leadsTo);
  report(refusal?.message ?? null);
  return !refusal;
}

/** Only `leadsTo`, if given, is brought up to date: the caller goes there, or calls `showAgain`. */
export function run(command: Command, leadsTo?: Screen): Promise<boolean> {
  return act({ do: command }, leadsTo);
}
