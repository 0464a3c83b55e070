import * as v from 'valibot';
import { call as callSchema, type Call, type ToRemote } from '../../link/messages';
import { MOST_BYTES } from '../../link/terms';
import { pack, sizeOf } from '../../link/wire';
import { refused } from '../refused';

/** Keeps what is sent again after a cut well within the server's rate. */
const MOST_AT_ONCE = 16;
const WITH_FILES = ['backUp', 'exportFile', 'readImport', 'storePicture', 'pictureTiles'];

interface Waiting {
  call: Call;
  isSent: boolean;
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

/** A remote's calls that have no answer yet. Each is sent again after every cut, until it has one. */
export class Calls {
  private readonly waiting = new Map<number, Waiting>();
  private made = 0;
  private isOpen = false;

  constructor(private readonly send: (call: Call) => void) {}

  get carriesFile(): boolean {
    return [...this.waiting.values()].some(({ call }) => WITH_FILES.includes(call.request.method));
  }

  /** What the server would close the socket for is stopped here, or it would be sent again for ever. */
  async make(asked: Pick<Call, 'campaign' | 'screen'> & { request: object }): Promise<unknown> {
    const call = v.parse(callSchema, { type: 'call', id: ++this.made, ...asked });
    if (sizeOf(pack(call)) > MOST_BYTES.remote)
      return refused(
        `The table link carries up to ${MOST_BYTES.remote / 1e6} MB at once. Use the laptop for this.`,
      );
    return new Promise((resolve, reject) => {
      this.waiting.set(call.id, { call, isSent: false, resolve, reject });
      this.flush();
    });
  }

  settle(answer: Extract<ToRemote, { id: number }>): void {
    const waiting = this.waiting.get(answer.id);
    this.waiting.delete(answer.id);
    if (answer.type === 'reply') waiting?.resolve(answer.value);
    else waiting?.reject(new Error(answer.message));
    this.flush();
  }

  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    for (const waiting of this.waiting.values()) waiting.isSent = false;
    this.flush();
  }

  private flush(): void {
    if (!this.isOpen) return;
    for (const waiting of [...this.waiting.values()].slice(0, MOST_AT_ONCE)) {
      if (!waiting.isSent) this.send(waiting.call);
      waiting.isSent = true;
    }
  }
}
