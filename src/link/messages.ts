import * as v from 'valibot';
import type { Screen } from '../views/snapshot';
import { fromPhone, type FromPhone } from './phone-messages';
import { TOKEN, type Role } from './terms';

const SCREENS: { [Name in Screen]: Name } = {
  travel: 'travel',
  camp: 'camp',
  rest: 'rest',
  party: 'party',
  gear: 'gear',
  animals: 'animals',
  town: 'town',
  hazard: 'hazard',
  map: 'map',
  calendar: 'calendar',
  plan: 'plan',
  journal: 'journal',
  rules: 'rules',
};

const name = v.pipe(v.string(), v.maxLength(200));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const token = v.pipe(v.string(), v.regex(TOKEN));
const ping = v.strictObject({ type: v.literal('ping') });

// The engine checks a command and an answer in full, whichever device they come from.
const action = v.union([
  v.strictObject({
    do: v.looseObject({ type: name }),
    group: v.optional(name),
    follow: v.optional(v.boolean()),
  }),
  v.strictObject({ showGroup: name, to: v.picklist(['dm', 'players']) }),
  v.strictObject({ showWords: v.nullable(v.strictTuple([v.string(), v.string()])) }),
  v.strictObject({ answer: v.record(v.string(), v.looseObject({ kind: name })) }),
  v.strictObject({ changeRoll: v.string(), how: v.picklist(['ask', 'app']) }),
  v.strictObject({ history: v.picklist(['undo', 'redo', 'cancel']) }),
]);

const journalFilter = v.strictObject({
  text: v.string(),
  member: v.nullable(name),
  kind: v.nullable(name),
  group: v.nullish(name),
  before: v.nullable(count),
});

/** All that a remote can ask of the engine. Nothing here reaches any campaign but the open one. */
const request = v.variant('method', [
  v.strictObject({ method: v.literal('act'), input: action, tap: token, revision: count }),
  v.strictObject({
    method: v.literal('query'),
    input: v.strictObject({ name, input: v.optional(v.unknown()) }),
  }),
  v.strictObject({ method: v.literal('backUp'), tentative: v.boolean() }),
  v.strictObject({ method: v.literal('journal'), input: journalFilter }),
  v.strictObject({
    method: v.literal('readImport'),
    input: v.array(
      v.union([v.file(), v.strictObject({ file: v.file(), chosen: v.array(v.nullable(name)) })]),
    ),
  }),
  v.strictObject({ method: v.literal('storePicture'), input: v.file() }),
  v.strictObject({
    method: v.literal('pictureTiles'),
    input: v.strictObject({ hash: name, names: v.pipe(v.array(name), v.maxLength(200)) }),
  }),
  v.strictObject({ method: v.literal('exportFile'), input: v.looseObject({ what: name }) }),
  v.strictObject({
    method: v.picklist(['show', 'noteBackup', 'journalDays', 'recap', 'retrySave', 'playersView']),
  }),
]);
export type Request = v.InferOutput<typeof request>;

export const call = v.strictObject({
  type: v.literal('call'),
  id: count,
  /** The campaign and the screen that the remote is showing. */
  campaign: v.nullable(name),
  screen: v.enum(SCREENS),
  request,
});
export type Call = v.InferOutput<typeof call>;

const toRemote = v.variant('type', [
  v.strictObject({ type: v.literal('campaign'), id: v.nullable(name) }),
  v.strictObject({ type: v.literal('news'), news: v.looseObject({}) }),
  v.strictObject({ type: v.literal('said'), said: v.looseObject({}) }),
  v.strictObject({ type: v.literal('reply'), id: count, value: v.optional(v.unknown()) }),
  v.strictObject({ type: v.literal('failure'), id: count, message: v.string() }),
]);
export type ToRemote = v.InferOutput<typeof toRemote>;

const toPlayers = v.variant('type', [
  v.strictObject({ type: v.literal('view'), view: v.nullable(v.looseObject({})) }),
  v.strictObject({
    type: v.literal('tiles'),
    tiles: v.strictObject({ hash: name, files: v.record(name, v.nullable(v.blob())) }),
  }),
]);
export type ToPlayers = v.InferOutput<typeof toPlayers>;

const toPhone = v.variant('type', [
  v.strictObject({
    type: v.literal('page'),
    page: v.nullable(v.custom<object>((page) => typeof page === 'object')),
  }),
  v.strictObject({ type: v.literal('notice'), text: name }),
]);

const tokens = v.strictObject({ players: token, remote: token, phone: token });
export type Tokens = v.InferOutput<typeof tokens>;

/** What the server takes from each kind of socket. Anything else closes it. */
export const FROM = {
  players: ping,
  phone: v.variant('type', [ping, fromPhone]),
  remote: v.variant('type', [ping, call]),
  owner: v.variant('type', [
    ping,
    /** Opens the table, or changes its tokens. `takeOver` takes it from another tab. */
    v.strictObject({ type: v.literal('open'), tokens, build: name, takeOver: v.boolean() }),
    v.strictObject({ type: v.literal('remote'), guest: count, message: toRemote }),
    v.strictObject({ type: v.literal('players'), guest: count, message: toPlayers }),
    v.strictObject({ type: v.literal('phone'), guest: count, message: toPhone }),
  ]),
};
export type FromOwner = v.InferOutput<typeof FROM.owner>;

export interface Guest {
  id: number;
  role: Role;
  device: string;
  address: string;
}

export type ToOwner =
  | { type: 'guests'; guests: Guest[] }
  | { type: 'call'; guest: number; call: Call }
  | { type: 'phone'; guest: number; said: FromPhone };
