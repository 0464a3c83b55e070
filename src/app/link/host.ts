import type { Outcome, TileFiles } from '../../engine/engine';
import type { PlayersView } from '../../views/players/view';
import type { Screen, Snapshot } from '../../views/snapshot';
import type { Call, FromOwner, Guest, ToRemote } from '../../link/messages';
import { MOST_BYTES } from '../../link/terms';
import { pack, sizeOf } from '../../link/wire';
import { PhoneHost } from '../phones/host';
import { useSaid } from '../phones/said';
import { campaignInPlay, showRemote } from '../engine';
import { followPlayersView } from '../players-feed';
import { versionOf, useApp } from '../store';
import { refused } from '../refused';
import { serve } from './serve';

const TOO_LARGE = 'That is too large to send over the table link. Do it on the laptop.';
const ENVELOPE_BYTES = 1000;

/** What a remote is showing, so that it is sent only what is new to it. */
interface Showing {
  screen?: Screen;
  campaign?: string | null;
  version?: string;
  save?: Snapshot['save'];
}

/** The laptop's side of the link: it answers remotes, and keeps every guest up to date. */
export class Host {
  readonly phones = new PhoneHost(
    (guest, message) => this.send({ type: 'phone', guest, message }),
    () => this.isShowing('camp') || this.isShowing('rest'),
  );
  private remotes = new Map<number, Showing>();
  private players: number[] = [];
  /** Undefined until it has been worked out. */
  private view: PlayersView | null | undefined;
  /** Those that `view` draws, if any. */
  private tiles: TileFiles | null = null;
  private unfollow: (() => void) | null = null;
  private turn: Promise<void> = Promise.resolve();

  constructor(private readonly send: (message: FromOwner) => void) {
    useApp.subscribe((now, was) => {
      if (now.snapshot !== was.snapshot || now.campaignId !== was.campaignId) this.refresh();
    });
    useSaid.subscribe(() => this.passOnSaid([...this.remotes.keys()]));
  }

  seat(guests: Guest[]): void {
    const idsOf = (role: Guest['role']): number[] =>
      guests.filter((guest) => guest.role === role).map(({ id }) => id);
    const newcomers = idsOf('players').filter((id) => !this.players.includes(id));
    this.passOnSaid(idsOf('remote').filter((id) => !this.remotes.has(id)));
    this.remotes = new Map(idsOf('remote').map((id) => [id, this.remotes.get(id) ?? {}]));
    this.players = idsOf('players');
    this.showPlayers(newcomers);
    this.phones.seat(guests.filter(({ role }) => role === 'phone'));
    this.refresh();
  }

  answer(guest: number, call: Call): void {
    this.inTurn(async () => {
      const showing = this.remotes.get(guest);
      if (!showing) return;
      showing.screen = call.screen;
      this.phones.refresh();
      const { id, request } = call;
      try {
        const value = await serve(call);
        const fits = sizeOf(pack({ value })) < MOST_BYTES.owner - ENVELOPE_BYTES;
        this.tell(guest, { type: 'reply', id, value: fits ? value : refused(TOO_LARGE) });
        const seen = ['show', 'act'].includes(request.method) && (value as Outcome<Snapshot>);
        if (seen && !seen.refused)
          Object.assign(showing, { version: versionOf(seen.value), save: seen.value.save });
      } catch (error) {
        this.tell(guest, { type: 'failure', id, message: (error as Error).message });
      }
      await this.update(guest, showing);
    });
  }

  private refresh(): void {
    this.inTurn(async () => {
      // A page that was reloaded at the list of campaigns has not opened its own yet.
      if (!useApp.getState().snapshot && (this.remotes.size || this.players.length || this.phones.size))
        await showRemote('travel');
      this.follow();
      for (const [guest, showing] of this.remotes) await this.update(guest, showing);
    });
  }

  private async update(guest: number, showing: Showing): Promise<void> {
    const campaign = campaignInPlay();
    if (showing.campaign !== campaign) {
      Object.assign(showing, { campaign, version: undefined });
      this.tell(guest, { type: 'campaign', id: campaign });
    }
    const { snapshot } = useApp.getState();
    if (!snapshot || !campaign || !showing.screen) return;

    const { revision, save, unsaved } = snapshot;
    if (showing.version !== versionOf(snapshot)) {
      const seen = await showRemote(showing.screen);
      if (seen.refused || seen.value.shell.id !== campaign) return;
      Object.assign(showing, { version: versionOf(seen.value), save: seen.value.save });
      this.tell(guest, { type: 'news', news: { snapshot: seen.value, message: null } });
    } else if (showing.save !== save) {
      showing.save = save;
      this.tell(guest, { type: 'news', news: { save, unsaved, revision } });
    }
  }

  /** The players' view is worked out only while someone is watching it. */
  private follow(): void {
    const change = (view: PlayersView | null, tiles: TileFiles | null = null): void => {
      if (view === this.view) return;
      const areNew = tiles !== this.tiles;
      [this.view, this.tiles] = [view, tiles];
      this.showPlayers(this.players, areNew);
    };
    if (this.players.length && campaignInPlay()) {
      this.unfollow ??= followPlayersView(change);
      return;
    }
    this.unfollow?.();
    this.unfollow = null;
    if (this.players.length) change(null);
    else this.view = undefined;
  }

  private showPlayers(guests: number[], needTiles = true): void {
    if (this.view === undefined) return;
    const view = this.view && { ...this.view };
    const tiles = needTiles && this.tiles;
    for (const guest of guests) {
      this.send({ type: 'players', guest, message: { type: 'view', view } });
      if (tiles) this.send({ type: 'players', guest, message: { type: 'tiles', tiles } });
    }
  }

  private isShowing(screen: Screen): boolean {
    return [useApp.getState().snapshot, ...this.remotes.values()].some((one) => one?.screen === screen);
  }

  /** The DM may be at a remote's roll panel. */
  private passOnSaid(remotes: number[]): void {
    const said = useSaid.getState();
    if (said.version) for (const guest of remotes) this.tell(guest, { type: 'said', said: { ...said } });
  }

  private tell(guest: number, message: ToRemote): void {
    this.send({ type: 'remote', guest, message });
  }

  /** One thing at a time, so that nothing older reaches a remote after something newer. */
  private inTurn(work: () => Promise<void>): void {
    this.turn = this.turn.then(work).catch(console.error);
  }
}
