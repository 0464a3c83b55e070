import { CLOSED, PROTOCOL, type Closing, type Role } from '../../link/terms';
import { pack, unpack } from '../../link/wire';

const RETRY_MS = 1500;
const BEAT_MS = 3000;

export type LineState = 'connecting' | 'open' | 'lost' | Closing;

interface Listener<Message> {
  opened?: () => void;
  heard: (message: Message) => void;
  /** The line counts as open from the first message, since the server accepts a socket even to refuse it. */
  changed: (state: LineState) => void;
  /** True while a file is on its way, which holds up the heartbeat behind it. */
  isBusy?: () => boolean;
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The entry script's name holds a hash of the whole app. */
export function thisBuild(): string {
  return document.querySelector<HTMLScriptElement>('script[type=module]')?.src.split('/').at(-1) ?? '';
}

/** A socket to the server that notices when it has died, and dials again until its token is refused. */
export class Line<Message> {
  private socket: WebSocket | null = null;
  private state: LineState = 'connecting';
  private silentBeats = 0;
  /** Lets the server drop this page's dead socket as soon as its new one arrives. */
  private readonly page = newToken();

  constructor(
    private readonly role: Role | 'owner',
    private readonly token: string | null,
    private readonly listener: Listener<Message>,
  ) {
    this.dial();
    setInterval(() => this.beat(), BEAT_MS);
    document.addEventListener('visibilitychange', () => this.send({ type: 'ping' }));
  }

  /** A message for a line that is down goes nowhere. */
  send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(pack(message));
  }

  private dial(): void {
    const pass = this.token ? [`token.${this.token}`, `build.${thisBuild()}`, `page.${this.page}`] : [];
    const address = `${location.origin.replace('http', 'ws')}/link/${this.role}`;
    const socket = (this.socket = new WebSocket(address, [PROTOCOL, ...pass]));
    this.silentBeats = 0;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.listener.opened?.();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.silentBeats = 0;
      const message = unpack(typeof data === 'string' ? data : new Uint8Array(data)) as { type: string };
      if (message.type === 'pong') return;
      this.become('open');
      this.listener.heard(message as Message);
    };
    socket.onclose = ({ code }) =>
      this.hangUp((Object.keys(CLOSED) as Closing[]).find((why) => CLOSED[why] === code) ?? 'lost');
  }

  /** A socket whose network has gone can stay open for minutes, so silence has to count as a cut. */
  private beat(): void {
    if (!this.socket) return;
    if (++this.silentBeats > (this.listener.isBusy?.() ? 20 : 2)) this.hangUp('lost');
    else this.send({ type: 'ping' });
  }

  private hangUp(why: LineState): void {
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.become(why);
    if (why !== 'refused') setTimeout(() => this.dial(), RETRY_MS);
  }

  private become(state: LineState): void {
    if (state !== this.state) this.listener.changed((this.state = state));
  }
}
