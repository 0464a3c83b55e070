import * as v from 'valibot';
import type { RawData, WebSocket } from 'ws';
import { FROM } from '../link/messages';
import { CLOSED, MOST_BYTES, type Closing } from '../link/terms';
import { pack, unpack } from '../link/wire';
import { Allowance } from '../link/allowance';

export type Kind = keyof typeof FROM;
type Said<K extends Kind> = Exclude<v.InferOutput<(typeof FROM)[K]>, { type: 'ping' }>;

/** The burst, and the messages a second. A large message counts once more for each `BYTES_A_MESSAGE`. */
const RATES: Record<Kind, [number, number]> = {
  owner: [5000, 1000],
  remote: [400, 100],
  players: [30, 2],
  phone: [60, 3],
};
const BYTES_A_MESSAGE = 100_000;
const BEAT_MS = 20_000;

/** One socket. Only messages that are well formed, and within its kind's limits, get past it. */
export class Peer<K extends Kind> {
  onMessage: (message: Said<K>) => void = () => undefined;
  onGone: () => void = () => undefined;
  private readonly allowance: Allowance;
  private isGone = false;
  private isAwake = true;

  constructor(
    private readonly kind: K,
    private readonly socket: WebSocket,
  ) {
    const [burst, perSecond] = RATES[kind];
    this.allowance = new Allowance(burst, perSecond);
    const beat = setInterval(() => this.beat(), BEAT_MS);
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.on('pong', () => (this.isAwake = true));
    socket.on('ping', () => this.allowance.spend(1) || this.close('tooFast'));
    // ws closes the socket itself after an error, such as a message over its size.
    socket.on('error', () => this.leave());
    socket.on('close', () => {
      clearInterval(beat);
      this.leave();
    });
  }

  send(message: object): void {
    // A device that has stopped reading must not fill the laptop's memory.
    if (this.socket.bufferedAmount > MOST_BYTES.owner) this.socket.terminate();
    else if (!this.isGone) this.socket.send(pack(message));
  }

  /** From this moment it is neither heard nor told anything, however long it takes to hang up. */
  close(why: Closing): void {
    this.socket.close(CLOSED[why]);
    this.leave();
  }

  private receive(data: RawData, isBinary: boolean): void {
    if (this.isGone) return;
    const bytes = data as Buffer<ArrayBuffer>;
    if (!this.allowance.spend(1 + bytes.length / BYTES_A_MESSAGE)) return this.close('tooFast');
    try {
      const message = v.parse(FROM[this.kind], unpack(isBinary ? bytes : bytes.toString()));
      if (message.type === 'ping') this.send({ type: 'pong' });
      else this.onMessage(message as Said<K>);
    } catch {
      this.close('invalid');
    }
  }

  private beat(): void {
    if (!this.isAwake) return this.socket.terminate();
    this.isAwake = false;
    this.socket.ping();
  }

  private leave(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.onGone();
  }
}
