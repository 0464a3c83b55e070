import { get } from 'node:http';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { dial, joined, openTable, startSite, TOKENS } from './table';

let site, owner;
beforeEach(async () => {
  site = await startSite();
  owner = await openTable(site);
  await owner.heard();
});
afterEach(() => site.stop());

const call = (request) => ({ type: 'call', id: 1, campaign: 'c', screen: 'travel', request });
const UNDO = call({ method: 'act', input: { history: 'undo' }, tap: 'c'.repeat(32), revision: 3 });
const REPLY = { type: 'reply', id: 1, value: 'a secret' };
const VIEW = { type: 'view', view: { time: '08:00' } };

const callsHeard = async () => (await owner.heard()).filter(({ type }) => type === 'call');
const guests = async () => (await owner.heard()).findLast(({ type }) => type === 'guests').guests;

function fetched({ port }, path, host, localAddress) {
  return new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path, headers: { host }, localAddress }, async (response) =>
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() }),
    ),
  );
}

describe('the relay', () => {
  it('carries a call to the laptop, and its answer to that remote alone', async () => {
    const [remote, other] = [await joined(site, 'remote'), await joined(site, 'remote')];
    remote.send(UNDO);
    await remote.heard();
    expect(await callsHeard()).toEqual([{ type: 'call', guest: 1, call: UNDO }]);
    owner.send({ type: 'remote', guest: 1, message: REPLY });
    await owner.heard();
    expect([await remote.heard(), await other.heard()]).toEqual([[REPLY], []]);
  });

  it('gives players a view, and nothing meant for a remote even if the laptop asks', async () => {
    const players = await joined(site, 'players');
    owner.send({ type: 'remote', guest: 1, message: REPLY });
    owner.send({ type: 'players', guest: 1, message: VIEW });
    owner.send({ type: 'players', guest: 1, message: REPLY });
    expect(await players.closed).toBe('noOwner');
    expect(await players.heard()).toEqual([VIEW]);
  });

  it('carries a phone’s answer to the laptop, and gives it nothing meant for another kind of device', async () => {
    const phone = await joined(site, 'phone');
    const said = { type: 'answer', ticket: 't', value: 17 };
    phone.send(said);
    await phone.heard();
    owner.send({ type: 'remote', guest: 1, message: REPLY });
    owner.send({ type: 'players', guest: 1, message: VIEW });
    owner.send({ type: 'phone', guest: 1, message: { type: 'page', page: null } });
    expect((await owner.heard()).at(-1)).toEqual({ type: 'phone', guest: 1, said });
    expect(await phone.heard()).toEqual([{ type: 'page', page: null }]);
  });

  it('keeps no view for whoever comes later', async () => {
    await joined(site, 'players');
    owner.send({ type: 'players', guest: 1, message: VIEW });
    await owner.heard();
    expect(await (await joined(site, 'players')).heard()).toEqual([]);
  });

  it('lists who is connected, and a page that dials again only once', async () => {
    const stale = await joined(site, 'remote', { page: 'p' });
    await joined(site, 'remote', { page: 'p' });
    await stale.closed;
    expect(await guests()).toEqual([{ id: 2, role: 'remote', device: 'A device', address: '127.0.0.1' }]);
  });

  it('seats 16 players and no more, and still has room for a remote', async () => {
    for (let seat = 0; seat < 16; seat++) await joined(site, 'players');
    expect(await dial(site, 'players', { token: TOKENS.players }).closed).toBe('full');
    await joined(site, 'remote');
    expect(await guests()).toHaveLength(17);
  });

  it('turns away a page of another version', async () => {
    expect(await dial(site, 'remote', { token: TOKENS.remote, build: 'two' }).closed).toBe('otherVersion');
  });
});

describe('tokens', () => {
  it.each([
    ['no token', 'players', undefined],
    ['a wrong token', 'remote', 'c'.repeat(32)],
    ['a short token', 'remote', 'b'],
    ['the players’ token, as a remote', 'remote', TOKENS.players],
    ['the phones’ token, as a remote', 'remote', TOKENS.phone],
    ['the players’ token, as a phone', 'phone', TOKENS.players],
  ])('%s gets nothing, and is never listed', async (_, role, token) => {
    const guest = dial(site, role, { token });
    expect([await guest.closed, await guest.heard()]).toEqual(['refused', []]);
    expect(await owner.heard()).toEqual([{ type: 'guests', guests: [] }]);
  });

  it('revoking one turns its devices away at once and for good, and leaves the other’s', async () => {
    const [remote] = [await joined(site, 'remote'), await joined(site, 'players')];
    owner.send({
      type: 'open',
      tokens: { ...TOKENS, remote: 'd'.repeat(32) },
      build: 'one',
      takeOver: false,
    });
    owner.send({ type: 'remote', guest: 1, message: REPLY });
    expect([await remote.closed, await remote.heard()]).toEqual(['refused', []]);
    expect(await dial(site, 'remote', { token: TOKENS.remote }).closed).toBe('refused');
    expect(await guests()).toMatchObject([{ role: 'players' }]);
  });

  it('are forgotten when the laptop’s page goes', async () => {
    const remote = await joined(site, 'remote');
    owner.socket.close();
    expect(await remote.closed).toBe('noOwner');
    expect(await dial(site, 'remote', { token: TOKENS.remote }).closed).toBe('noOwner');
  });
});

describe('messages', () => {
  it.each([
    ['a command from a phone', 'phone', UNDO],
    ['a phone that names a character', 'phone', { type: 'job', job: 'fish', member: 'm1' }],
    ['a command from players', 'players', { type: 'call', id: 1 }],
    [
      'a remote that speaks as the laptop',
      'remote',
      { type: 'open', tokens: TOKENS, build: '', takeOver: true },
    ],
    ['a method that reaches other campaigns', 'remote', call({ method: 'remove', input: 'c' })],
    ['a tap with no revision', 'remote', call({ method: 'act', input: { history: 'undo' } })],
    ['an unknown step of history', 'remote', call({ ...UNDO.request, input: { history: 'noteBackup' } })],
    ['an unknown screen', 'remote', { ...UNDO, screen: 'attic' }],
    ['text that is not JSON', 'remote', '{'],
    ['bytes that are not a message', 'remote', Buffer.from([1, 2, 3])],
  ])('%s closes the socket and reaches nobody', async (_, role, message) => {
    const guest = await joined(site, role);
    guest.socket.send(message.type ? JSON.stringify(message) : message);
    guest.send({ type: 'ping' });
    expect([await guest.closed, await guest.heard(), await callsHeard()]).toEqual(['invalid', [], []]);
  });

  it.each([
    ['players', 101],
    ['phone', 301],
    ['remote', 25e6 + 1],
  ])('from %s cannot weigh %i bytes', async (role, bytes) => {
    const guest = await joined(site, role);
    guest.socket.send(Buffer.alloc(bytes));
    expect(await guest.closed).toBe(1009);
  });

  it.each(['players', 'remote'])('from %s cannot come in a flood', async (role) => {
    const guest = await joined(site, role);
    for (let sent = 0; sent < 5000; sent++) guest.send({ type: 'ping' });
    expect(await guest.closed).toBe('tooFast');
  });

  it('carry files, with their names', async () => {
    const remote = await joined(site, 'remote');
    remote.send(
      call({ method: 'readImport', input: [new File(['one\n'], 'é.csv'), new File(['two'], 'b')] }),
    );
    await expect.poll(callsHeard, { timeout: 10_000 }).toHaveLength(1);
    const files = (await callsHeard())[0].call.request.input;
    expect(await Promise.all(files.map(async (file) => [file.name, await file.text()]))).toEqual([
      ['é.csv', 'one\n'],
      ['b', 'two'],
    ]);
  });
});

describe('the door', () => {
  it.each([
    ['the owner at the table’s address', 'owner', { host: 'laptop.test' }],
    ['the owner from another address', 'owner', { from: '127.0.0.2' }],
    ['the owner from another site’s page', 'owner', { origin: 'http://elsewhere.test' }],
    ['the owner from a page at another port', 'owner', { origin: 'http://localhost:1' }],
    ['the owner from no page', 'owner', { origin: null }],
    ['a remote from another site’s page', 'remote', { origin: 'http://elsewhere.test' }],
    ['a remote under a stranger’s name', 'remote', { host: 'elsewhere.test' }],
  ])('refuses %s', async (_, kind, options) => {
    expect(await dial(site, kind, { token: TOKENS[kind], ...options }).closed).toBe(403);
  });

  it('has one owner, until another takes over', async () => {
    expect(await (await openTable(site)).closed).toBe('otherOwner');
    await openTable(site, { takeOver: true });
    expect(await owner.closed).toBe('otherOwner');
  });

  it('slows an address that keeps knocking, and no other', async () => {
    const knocks = Array.from({ length: 200 }, () => dial(site, 'remote', { from: '127.0.0.2' }).closed);
    expect(await Promise.all(knocks)).toContain(429);
    await joined(site, 'remote');
    expect(await guests()).toHaveLength(1);
  });

  it('serves files only under its own names', async () => {
    const hosts = ['localhost:4949', 'LAPTOP.test', 'elsewhere.test', 'localhost.elsewhere.test'];
    const responses = await Promise.all(hosts.map((host) => fetched(site, '/icon.svg', host)));
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 403, 403]);
  });

  it('tells the table’s addresses to the laptop alone', async () => {
    const { text } = await fetched(site, '/link', 'localhost');
    expect(JSON.parse(text)).toEqual({ addresses: [`laptop.test:${site.port}`] });
    expect((await fetched(site, '/link', 'laptop.test')).status).toBe(404);
    expect((await fetched(site, '/link', 'localhost', '127.0.0.2')).status).toBe(404);
  });

  it('is not there without --table', async () => {
    const plain = await startSite({ table: false, address: undefined });
    expect(JSON.parse((await fetched(plain, '/link', 'localhost')).text)).toEqual({ addresses: null });
    expect(await dial(plain, 'owner').closed).toBe(404);
    await plain.stop();
  });
});
