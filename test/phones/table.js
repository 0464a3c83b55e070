import * as v from 'valibot';
import { afterAll, beforeAll, vi } from 'vitest';
import { attempt, chooseCampaign, connect, show } from '../../src/app/engine';
import { confirmClaim, useClaims } from '../../src/app/phones/claims';
import { PhoneHost } from '../../src/app/phones/host';
import { useSaid } from '../../src/app/phones/said';
import { useApp, versionOf } from '../../src/app/store';
import { fromPhone } from '../../src/link/phone-messages';
import { Desk } from '../desk';

const stored = new Map();
let table = null;
let guests = 0;

beforeAll(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
});
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const host = new PhoneHost(
  (guest, message) => table.phones.find(({ id }) => id === guest).heard.push(message),
  () => ['camp', 'rest'].includes(useApp.getState().snapshot.screen),
);

class Phone {
  id = ++guests;
  heard = [];

  constructor(key) {
    this.key = key ?? String(this.id).padStart(32, '0');
  }

  get page() {
    return this.heard.findLast(({ type }) => type === 'page')?.page;
  }

  get notices() {
    return this.heard.flatMap(({ text }) => text ?? []);
  }

  /** Checked as the server checks it. */
  say(message) {
    host.hear(this.id, v.parse(fromPhone, message));
    return table.settle();
  }

  answer(value, { ticket } = this.page.rolls[0]) {
    return this.say({ type: 'answer', ticket, value });
  }

  claim(name) {
    return this.say({ type: 'claim', member: this.page.characters.find((one) => one.name === name).id });
  }
}

/** The laptop's page with a real engine behind it, and phones in place of the sockets. The clock stands still. */
export class PhoneTable {
  phones = [];
  /** The engine's methods, as they were called. */
  calls = [];
  working = [];

  static async of(party, screen = 'travel') {
    host.seat([]);
    stored.clear();
    table = new PhoneTable();
    await table.use(await Desk.of(party), screen);
    return table;
  }

  async use(desk, screen) {
    this.desk = desk;
    const get =
      (_, method) =>
      (...input) => {
        this.calls.push(method);
        this.working.push(desk.engine[method](...input));
        return this.working.at(-1);
      };
    connect(new Proxy({}, { get }));
    chooseCampaign(desk.id);
    await show(screen);
    host.takeUp();
    await this.settle();
  }

  async reload() {
    for (const phone of this.phones) this.sleep(phone);
    useApp.setState({ snapshot: null });
    useClaims.setState({ confirmed: [], asking: [] });
    await this.use(await this.desk.reopened(), 'travel');
  }

  async settle() {
    do {
      await Promise.all(this.working.splice(0));
      await new Promise(setImmediate);
      if (vi.getTimerCount()) vi.runOnlyPendingTimers();
    } while (this.working.length);
  }

  async act(action) {
    const refusal = await attempt(action);
    if (refusal) throw new Error(refusal.message);
    await this.settle();
  }

  do(command) {
    return this.act({ do: command });
  }

  async go(screen) {
    await show(screen);
    await this.settle();
  }

  get asks() {
    return useApp.getState().snapshot.shell.question?.asks ?? [];
  }

  /** What the DM's panel has from the phones, by name. */
  get panel() {
    const { version, replies } = useSaid.getState();
    const asks = version === versionOf(useApp.getState().snapshot) ? this.asks : [];
    return Object.fromEntries(
      asks.filter(({ key }) => replies[key]).map(({ name, key }) => [name, replies[key]]),
    );
  }

  /** “Roll the others for me”. */
  rollTheOthers() {
    const replies = this.asks.map(({ key, name }) => [key, this.panel[name] ?? { kind: 'app' }]);
    return this.act({ answer: Object.fromEntries(replies) });
  }

  async connect(key) {
    const phone = new Phone(key);
    this.seat([...this.phones, phone]);
    await phone.say({ type: 'hello', key: phone.key });
    return phone;
  }

  sleep(phone) {
    this.seat(this.phones.filter((other) => other !== phone));
  }

  seat(phones) {
    this.phones = phones;
    host.seat(phones.map(({ id }) => ({ id, role: 'phone', device: 'iPhone' })));
  }

  requestOf({ key }) {
    return useClaims.getState().asking.find((request) => request.key === key);
  }

  async confirm(request) {
    confirmClaim(request);
    await this.settle();
  }

  async phoneFor(name) {
    const phone = await this.connect();
    await phone.claim(name);
    await this.confirm(this.requestOf(phone));
    return phone;
  }
}
