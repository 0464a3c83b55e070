import * as v from 'valibot';
import { Campaign } from '../state/campaign';
import { Entry } from '../basics/journal';
import { overflowText } from './overflow';
import { townBusiness, townFaults } from '../towns/integrity';
import { positionOn } from '../map/whereabouts';
import { refuse } from '../basics/refusal';
import type { Group } from '../state/group';
import { sceneFaults } from '../hazards/guard';
import type { EncounterTables } from '../state/encounter-tables';
import { TERRAINS } from '../state/travel';

function groupFaults(c: Campaign, g: Group, places: ReadonlySet<string>): [boolean, string][] {
  const { at, journey, search } = g;
  const stops = journey ? [journey.origin, ...journey.legs.flatMap((leg) => leg.to ?? [])] : [];
  return [
    [at === null ? !journey : !places.has(at), 'the party is nowhere on the map'],
    [
      stops.some((stop) => !places.has(stop)) || journey?.legs.at(-1)?.to === null,
      'the journey leads off the map',
    ],
    [!!journey && !positionOn(journey), 'the party is past the end of its journey'],
    [
      !!search && !c.groups.some(({ id, search: own }) => id === search.by && !own),
      'nobody is searching for the lost',
    ],
    ...sceneFaults(g),
  ];
}

/** What the schemas cannot see: the first reference in a campaign that leads nowhere, in words. */
export function brokenLink(c: Campaign): string | null {
  const places = new Set(c.places.map((place) => place.id));
  const members = new Set(c.members.map((member) => member.id));
  const ids = [
    c.groups,
    c.members,
    c.animals,
    c.vehicles,
    c.boons,
    c.items,
    c.places,
    c.routes,
    c.regions,
    c.terrains,
    townBusiness(c),
  ]
    .flat()
    .map((thing) => thing.id);
  const terrains = new Set([...TERRAINS, ...c.terrains.map(({ id }) => id)]);
  const stabled = new Set([...c.animals, ...c.vehicles].map((one) => one.id));
  const faults: [boolean, string][] = [
    [c.members.some(({ seat }) => seat && !stabled.has(seat.on)), 'a member rides on nothing'],
    [
      c.animals.some(({ hitchedTo }) => hitchedTo !== null && !stabled.has(hitchedTo)),
      'an animal is hitched to nothing',
    ],
    [
      [...c.animals, ...c.vehicles].some(({ leftAt }) => leftAt !== null && !places.has(leftAt)),
      'something was left off the map',
    ],
    [c.members.some(({ liesAt }) => liesAt !== null && !places.has(liesAt)), 'a body lies off the map'],
    [c.regions.some(({ terrain }) => !terrains.has(terrain)), 'a region has no terrain'],
    [new Set(ids).size < ids.length, 'two things share an id'],
    [ids.some((id) => Number(/-(\d+)$/.exec(id)?.[1]) >= c.nextId), 'its count of ids is behind'],
    [
      c.items.some(
        (item) => !members.has(item.holder) && !stabled.has(item.holder) && !places.has(item.holder),
      ),
      'an item belongs to nobody',
    ],
    [c.boons.some((boon) => boon.holder !== null && !members.has(boon.holder)), 'a boon belongs to nobody'],
    [c.routes.some((route) => !places.has(route.from) || !places.has(route.to)), 'a route leads off the map'],
    [
      [...c.members, ...c.animals, ...c.vehicles].some(
        ({ group }) => !c.groups.some(({ id }) => id === group),
      ),
      'someone is in no group',
    ],
  ];
  return (
    [...faults, ...townFaults(c), ...c.groups.flatMap((g) => groupFaults(c, g, places))].find(
      ([found]) => found,
    )?.[1] ?? null
  );
}

function withOnlyNewRows(before: EncounterTables, after: EncounterTables): EncounterTables {
  if (before === after) return after;
  const fresh = Object.entries(after).map(([id, table]) => {
    const known = before[id]?.rows ?? [];
    return [id, { ...table, rows: table.rows.filter((row, at) => row !== known[at]) }] as const;
  });
  return Object.fromEntries(fresh);
}

/** Refuses a change after which the campaign could not be opened or restored. What `before` shares is not read again. */
export function checkSound(before: Campaign, after: Campaign): void {
  const known = new Set(before.items);
  const items = after.items.filter((item) => !known.has(item));
  const fresh = { ...after, items, tables: withOnlyNewRows(before.tables, after.tables) };
  const changed = (Object.keys(fresh) as (keyof Campaign)[]).filter((key) => fresh[key] !== before[key]);
  const schema = v.object(Object.fromEntries(changed.map((key) => [key, Campaign.entries[key]])));
  const [issue] = v.safeParse(schema, fresh, { abortEarly: true }).issues ?? [];
  if (issue) refuse(overflowText(issue));
  const broken = brokenLink(after);
  if (broken && !brokenLink(before)) refuse(`That would damage the campaign: ${broken}.`);
}

/** The compiler vouches for all but the numbers. */
const NewEntries = v.array(v.pick(Entry, ['at', 'rolls', 'beat', 'marks']));

/** Refuses entries that could not be read back from a backup. */
export function checkEntries(entries: readonly Omit<Entry, 'index'>[]): void {
  if (!v.is(NewEntries, entries))
    refuse('That comes to a number that the journal cannot keep, so nothing was changed.');
}
