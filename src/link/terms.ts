export const ROLES = ['phone', 'players', 'remote'] as const;
export type Role = (typeof ROLES)[number];

/** 128 random bits, in hexadecimal. */
export const TOKEN = /^[\da-f]{32}$/;

/** The first of a socket's subprotocols. The rest carry what must stay out of its address. */
export const PROTOCOL = 'coldtrail';

/** The most that one message can weigh, by its sender. A remote's has room for a file to import. */
export const MOST_BYTES = { owner: 100e6, remote: 25e6, players: 100, phone: 300 };

/** Why the server closed a socket, as its close code. */
export const CLOSED = {
  refused: 4001,
  noOwner: 4002,
  otherOwner: 4003,
  otherVersion: 4004,
  full: 4005,
  tooFast: 4006,
  invalid: 4007,
} as const;
export type Closing = keyof typeof CLOSED;

/** What the server tells the laptop at `/link`: where other devices reach it, or null without `--table`. */
export interface Offer {
  addresses: string[] | null;
}
