import type { Screen } from '../../engine/views/snapshot';
import type { Call, FromOwner, Guest, ToRemote } from '../../link/messages';
import { MOST_BYTES, type Role } from '../../link/terms';
import { pack, sizeOf } from '../../link/wire';
import { engine, openCampaignId, peek } from '../engine';
import { useApp } from '../store';
import { refused } from './refused';
import { serve } from './serve';

const TOO_LARGE = 'That is too large to send over the table link. Do it on the laptop.';

interface Seat {
  role: Role;
  screen: Screen | null;
  /** What it was last sent, so that it is sent nothing twice. */
  sent: { campaign?: string | null; revision?: number; save?: string; view?: string };
}

/** The laptop's side of the link: it answers remotes, and keeps every guest up to date. */
export class Host {
  private seats = new Map<number, Seat>();
  private turn: Promise<void> = Promise.resolve();

  constructor(private readonly send: (message: FromOwner) => void) {
    useApp.subscribe((now, before) => {
      if (now.snapshot !== before.snapshot || now.campaignId !== before.campaignId) this.refresh();
    });
  }

  seat(guests: Guest[]): void {
    this.seats = new Map(
      guests.map(({ id, role }) => [id, this.seats.get(id) ?? { role, screen: null, sent: {} }]),
    );
    this.refresh();
  }

  answer(guest: number, call: Call): void {
    this.inTurn(async () => {
      const seat = this.seats.get(guest);
      if (seat?.role !== 'remote') return;
      seat.screen = call.screen;
      const { id } = call;
      try {
        const reply: ToRemote = { type: 'reply', id, value: await serve(call) };
        // The envelope needs a little room too.
        const fits = sizeOf(pack(reply)) < MOST_BYTES.owner - 1000;
        this.tell(guest, fits ? reply : { ...reply, value: refused(TOO_LARGE) });
      } catch (error) {
        this.tell(guest, { type: 'failure', id, message: (error as Error).message });
      }
      await this.updateRemote(guest, seat);
    });
  }

  private refresh(): void {
    if (!this.seats.size) return;
    this.inTurn(async () => {
      // A page that was reloaded at the list of campaigns has not opened its own yet.
      if (!useApp.getState().snapshot) await peek('travel');
      for (const [guest, seat] of this.seats)
        if (seat.role === 'remote') await this.updateRemote(guest, seat);
      await this.updatePlayers();
    });
  }

  private async updateRemote(guest: number, seat: Seat): Promise<void> {
    const { snapshot, campaignId } = useApp.getState();
    const campaign = snapshot?.shell.id === campaignId ? campaignId : null;
    if (seat.sent.campaign !== campaign) {
      seat.sent = { campaign };
      this.tell(guest, { type: 'campaign', id: campaign });
    }
    if (!snapshot || !campaign || !seat.screen) return;

    const { revision, save } = snapshot;
    if (seat.sent.revision !== revision) {
      const seen = await peek(seat.screen);
      if (seen.refused || seen.value.shell.id !== campaign) return;
      seat.sent = { campaign, revision: seen.value.revision, save: seen.value.save };
      this.tell(guest, { type: 'news', news: { snapshot: seen.value, message: null } });
    } else if (seat.sent.save !== save) {
      seat.sent.save = save;
      this.tell(guest, { type: 'news', news: { save, revision } });
    }
  }

  /** Nothing is sent unless the view has changed: even an empty message would say that the DM did something. */
  private async updatePlayers(): Promise<void> {
    const players = [...this.seats].filter(([, seat]) => seat.role === 'players');
    if (!players.length) return;
    const view = openCampaignId() === null ? null : await engine.playersView();
    const text = JSON.stringify(view);
    for (const [guest, { sent }] of players) {
      if (sent.view !== text)
        this.send({ type: 'players', guest, message: { type: 'view', view: view && { ...view } } });
      sent.view = text;
    }
  }

  private tell(guest: number, message: ToRemote): void {
    this.send({ type: 'remote', guest, message });
  }

  /** One thing at a time, so that nothing older reaches a guest after something newer. */
  private inTurn(work: () => Promise<void>): void {
    this.turn = this.turn.then(work).catch(console.error);
  }
}
