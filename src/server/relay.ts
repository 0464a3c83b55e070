import { timingSafeEqual } from 'node:crypto';
import type { FromOwner, Guest, ToOwner, Tokens } from '../link/messages';
import { TOKEN, type Closing, type Role } from '../link/terms';
import type { Pass } from './callers';
import type { Peer } from './peer';

/** For each role, so that a crowd of players cannot keep the DM's remote out. */
const MOST_GUESTS = 16;

interface Owner {
  peer: Peer<'owner'>;
  tokens: Tokens;
  build: string;
}

interface Seated {
  guest: Guest;
  peer: Peer<Role>;
  pass: Pass;
}

function isSame(offered: string, token: string): boolean {
  return TOKEN.test(offered) && timingSafeEqual(Buffer.from(offered), Buffer.from(token));
}

/** Passes messages between the laptop's page and its guests. It keeps none, and knows the tokens only while that page is there. */
export class Relay {
  private owner: Owner | null = null;
  private readonly seats = new Map<number, Seated>();
  private lastId = 0;

  /** Why a guest cannot come in, if it cannot. */
  refusalOf(role: Role, { token, build, page }: Pass): Closing | null {
    if (!this.owner) return 'noOwner';
    if (!isSame(token, this.owner.tokens[role])) return 'refused';
    if (build !== this.owner.build) return 'otherVersion';
    const others = [...this.seats.values()].filter(
      (seat) => seat.guest.role === role && seat.pass.page !== page,
    );
    return others.length < MOST_GUESTS ? null : 'full';
  }

  seat(peer: Peer<Role>, pass: Pass, who: Omit<Guest, 'id'>): void {
    this.turnAway('full', (seat) => seat.guest.role === who.role && seat.pass.page === pass.page);
    const id = ++this.lastId;
    this.seats.set(id, { guest: { id, ...who }, peer, pass });
    peer.onMessage = (said) =>
      this.tellOwner(
        said.type === 'call' ? { type: 'call', guest: id, call: said } : { type: 'phone', guest: id, said },
      );
    peer.onGone = () => {
      this.seats.delete(id);
      this.listGuests();
    };
    this.listGuests();
  }

  welcomeOwner(peer: Peer<'owner'>): void {
    peer.onMessage = (message) => {
      if (message.type === 'open') return this.open(peer, message);
      const seat = this.seats.get(message.guest);
      // Whatever the page asks, what is meant for a remote reaches nobody else.
      if (peer === this.owner?.peer && seat?.guest.role === message.type) seat.peer.send(message.message);
    };
    peer.onGone = () => {
      if (peer !== this.owner?.peer) return;
      this.owner = null;
      this.turnAway('noOwner', () => true);
    };
  }

  private open(peer: Peer<'owner'>, { tokens, build, takeOver }: Extract<FromOwner, { type: 'open' }>): void {
    if (this.owner && this.owner.peer !== peer) {
      if (!takeOver) return peer.close('otherOwner');
      this.owner.peer.close('otherOwner');
    }
    this.owner = { peer, tokens, build };
    this.turnAway('refused', ({ guest, pass }) => !isSame(pass.token, tokens[guest.role]));
    this.listGuests();
  }

  private turnAway(why: Closing, isMeant: (seat: Seated) => boolean): void {
    for (const seat of [...this.seats.values()].filter(isMeant)) seat.peer.close(why);
  }

  private listGuests(): void {
    this.tellOwner({ type: 'guests', guests: [...this.seats.values()].map(({ guest }) => guest) });
  }

  private tellOwner(message: ToOwner): void {
    this.owner?.peer.send(message);
  }
}
