import * as v from 'valibot';
import { SITES } from './camp';
import { Count, each, Id, Moment, Name, Price, Prose, whole } from '../basics/fields';
import { HowMany, Ware } from './gear';

/** Of each kind of thing below, in a whole campaign. */
export const TOWN_LIMIT = 500;

function list<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<v.InferInput<Schema>[], v.InferOutput<Schema>[]> {
  return v.pipe(v.array(schema), v.maxLength(TOWN_LIMIT, `${TOWN_LIMIT} at most.`));
}

export const Lot = v.object({ ware: Ware, count: HowMany });
export type Lot = v.InferOutput<typeof Lot>;
export const Goods = list(Lot);

export const STANDINGS = { people: 'The people', leader: 'The leader', quartermaster: 'The quartermaster' };
export type StandingWith = keyof typeof STANDINGS;
export const STANDING_KEYS = Object.keys(STANDINGS) as StandingWith[];
export const Standing = whole(-2, 2);

/** A place has one at most. */
export const Quartermaster = v.object({
  place: Id,
  name: Name,
  standing: each(STANDING_KEYS, Standing),
  stock: Goods,
});
export type Quartermaster = v.InferOutput<typeof Quartermaster>;

const Loan = v.object({
  id: Id,
  place: Id,
  ...Lot.entries,
  since: Moment,
  /** Whether its goods name it as their owner. Those lent before there were owners are known only by their kind. */
  marked: v.optional(v.boolean(), false),
});
export type Loan = v.InferOutput<typeof Loan>;

export const Supplier = v.object({
  id: Id,
  place: Id,
  name: Name,
  trusted: v.boolean(),
  /** The day of one call, from which the later ones are counted. */
  firstDay: Moment,
  everyDays: whole(1, 1000),
  staysDays: whole(1, 1000),
  /** An order comes with the first call that is at least this far off. */
  leadDays: whole(1, 1000),
  /** The day on which a call began that was under way when the schedule was last changed. */
  calledOn: v.optional(v.nullable(Moment)),
});
export type Supplier = v.InferOutput<typeof Supplier>;

export const Craftsman = v.object({
  id: Id,
  place: Id,
  name: Name,
  wageCp: Price,
  hired: v.boolean(),
  /** While the party is split, the group that pays the wage. */
  group: v.optional(Id),
});
export type Craftsman = v.InferOutput<typeof Craftsman>;

const Order = v.object({
  id: Id,
  place: Id,
  /** A supplier or a craftsman. */
  from: Id,
  goods: Goods,
  illicit: v.boolean(),
  paidCp: Price,
  /** The members who paid, and get any refund. With none, it is the purse. */
  paidBy: v.optional(v.array(Id)),
  /** For what could not be found; it is handed over with the rest. */
  refundCp: Price,
  dueAt: Moment,
  state: v.picklist(['placed', 'late', 'ready', 'lost']),
  /** Whether the party has heard of its present state, which it does only at the place. */
  heard: v.boolean(),
});
export type Order = v.InferOutput<typeof Order>;

export const Improvement = v.object({
  id: Id,
  place: Id,
  name: Name,
  costCp: Price,
  shelter: v.nullable(v.picklist(SITES)),
  haven: v.boolean(),
  stock: Goods,
  built: v.boolean(),
});
export type Improvement = v.InferOutput<typeof Improvement>;

export const Buyer = v.object({ place: Id, name: v.pipe(Prose, v.trim()) });

/** Marks the items of this name as a find, however they are split up and handed round. Their price is their worth. */
const Find = v.object({ name: Name, buyer: v.nullable(Buyer) });
export type Find = v.InferOutput<typeof Find>;

export const Towns = v.object({
  quartermasters: list(Quartermaster),
  loans: list(Loan),
  suppliers: list(Supplier),
  craftsmen: list(Craftsman),
  orders: list(Order),
  improvements: list(Improvement),
  finds: list(Find),
  /** What the party could not pay, by place. */
  owedCp: v.record(Id, whole(1, Number.MAX_SAFE_INTEGER)),
  /** What is left of a stay that the clock stopped. */
  stay: v.optional(v.nullable(v.object({ place: Id, nights: Count, until: Moment }))),
});
export type Towns = v.InferOutput<typeof Towns>;

export function newTowns(): Towns {
  return {
    quartermasters: [],
    loans: [],
    suppliers: [],
    craftsmen: [],
    orders: [],
    improvements: [],
    finds: [],
    owedCp: {},
  };
}
