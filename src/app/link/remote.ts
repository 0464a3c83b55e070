import type { Remote } from 'comlink';
import type { Action, Engine, News, Outcome } from '../../engine/engine';
import type { Screen, Snapshot } from '../../views/snapshot';
import type { ToRemote } from '../../link/messages';
import { useDialogs } from '../dialogs';
import { connect, receiveNews, openCampaignId } from '../engine';
import { useSaid } from '../phones/said';
import { useApp } from '../store';
import { Calls } from './calls';
import { useGuest } from './guest';
import { Line, newToken } from './line';
import { refused } from '../refused';
import { useLink } from './status';

const ONE_WAITING = 'The link is down and a tap is already waiting for it, so this one was not kept.';

/** The laptop's engine, as far as a remote may use it. */
class FarEngine {
  private readonly line: Line<ToRemote>;
  private readonly calls = new Calls((call) => this.line.send(call));
  private screen: Screen = 'travel';
  /** Settles, once this device's taps are answered, with the revision that the last of them made. */
  private tapped: Promise<number> = Promise.resolve(0);

  constructor(token: string) {
    this.line = new Line('remote', token, {
      heard: (message) => this.receive(message),
      isBusy: () => this.calls.carriesFile,
      changed: (line) => {
        useGuest.setState({ line });
        this.calls.setOpen(line === 'open');
        // The laptop learns from any call which screen to keep up to date.
        if (line === 'open') void this.ask({ method: 'retrySave' });
      },
    });
  }

  show(_: string, screen: Screen): Promise<unknown> {
    this.screen = screen;
    return this.ask({ method: 'show' });
  }

  /** A tap names the revision that the DM saw, or the one made by the DM's own tap just before it. */
  async act(input: Action): Promise<Outcome<Snapshot>> {
    const { line, taps } = useGuest.getState();
    if (line !== 'open' && taps) return refused(ONE_WAITING);
    const campaign = openCampaignId();
    const seen = useApp.getState().snapshot?.revision ?? 0;
    const sent = (taps ? this.tapped : Promise.resolve(0)).then(async (made) => {
      const revision = Math.max(seen, made);
      const outcome = await this.ask({ method: 'act', input, tap: newToken(), revision }, campaign);
      return { revision, outcome: outcome as Outcome<Snapshot> };
    });
    this.tapped = sent.then(
      ({ revision, outcome }) => revision + (outcome.refused ? 0 : 1),
      () => 0,
    );
    useGuest.setState({ taps: taps + 1 });
    return (await sent.finally(() => useGuest.setState((now) => ({ taps: now.taps - 1 })))).outcome;
  }

  ask(request: object, campaign = openCampaignId()): Promise<unknown> {
    return this.calls.make({ campaign, screen: this.screen, request });
  }

  private receive(message: ToRemote): void {
    if (message.type === 'news') receiveNews(message.news as News);
    else if (message.type === 'said') useSaid.setState(message.said);
    else if (message.type !== 'campaign') this.calls.settle(message);
    else if (message.id !== openCampaignId()) {
      useDialogs.setState({ open: [] });
      useApp.setState({ campaignId: message.id });
    }
  }
}

/** Connects the page to the laptop's engine in place of a worker. It follows whichever campaign is open there. */
export function joinAsRemote(token: string): void {
  const far = new FarEngine(token);
  // These name the campaign or the screen, which every call carries anyway.
  const ownWays: Record<string, unknown> = {
    show: far.show.bind(far),
    act: far.act.bind(far),
    backUp: (_: string, tentative = false) => far.ask({ method: 'backUp', tentative }),
    noteBackup: () => far.ask({ method: 'noteBackup' }),
  };
  const get = (_: object, method: string): unknown =>
    ownWays[method] ?? ((input: unknown) => far.ask(input === undefined ? { method } : { method, input }));
  connect(new Proxy({}, { get }) as Remote<Engine>);
  useApp.setState({ campaignId: null });
  useLink.setState({ status: 'guest' });
}
