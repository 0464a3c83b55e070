import * as v from 'valibot';
import { takenAlong } from '../rules/party/groups';
import { newGroup, THE_LOST, type Group } from '../rules/state/group';

/** What a campaign of storage format 2 held of its one party. */
const OF_THE_PARTY = [
  'doings',
  'purse',
  'componentsGp',
  'wetSpares',
  'eatRealFood',
  'lastMealDay',
  'withoutWater',
  'handling',
  'at',
  'journey',
  'navigator',
  'formation',
  'trailMinutes',
  'dailyRoll',
  'region',
  'camp',
  'rota',
  'rest',
  'lastRest',
  'lastLongRestEnd',
  'hazards',
];

const Movers = v.array(v.looseObject({ id: v.string() }));
const Ungrouped = v.looseObject({
  members: Movers,
  animals: Movers,
  vehicles: Movers,
  search: v.nullable(v.object({ lost: v.array(v.string()), since: v.number(), minutes: v.number() })),
});

/** Moves the party into a group, and anyone lost in a blizzard into another. */
export function grouped(campaign: unknown): unknown {
  if (!v.is(Ungrouped, campaign)) return campaign;
  const { search, ...rest } = campaign;
  const pick = (keep: boolean): Record<string, unknown> =>
    Object.fromEntries(Object.entries(rest).filter(([key]) => OF_THE_PARTY.includes(key) === keep));
  const party: Record<string, unknown> = { id: 'party', name: 'The party', ...pick(true), search: null };
  const lost = search && {
    ...newGroup({ id: 'lost', name: THE_LOST, ...takenAlong(party as Group) }),
    rest: structuredClone(party.rest),
    search: { by: 'party', since: search.since, minutes: search.minutes },
  };
  const placed = (movers: { id: string }[]): object[] =>
    movers.map((one) => ({ ...one, group: search?.lost.includes(one.id) ? 'lost' : 'party' }));
  return {
    ...pick(false),
    groups: lost ? [party, lost] : [party],
    members: placed(rest.members),
    animals: placed(rest.animals),
    vehicles: placed(rest.vehicles),
  };
}
