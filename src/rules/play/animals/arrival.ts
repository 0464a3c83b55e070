import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { LIMITS, Name, whole } from '../../basics/fields';
import { addItem } from '../../gear/items';
import { Stack } from '../party/arrival';
import { travellers } from '../../party/members';
import {
  BREEDS,
  isAnimal,
  VEHICLE_KINDS,
  type Animal,
  type Breed,
  type Vehicle,
  type VehicleKind,
} from '../../state/animals';
import { addAnimal, addVehicle, hitch, LARGEST_TEAM } from '../../animals/stable';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { type Group, partyWord } from '../../state/group';
import { say } from '../../basics/sentences';

/** Vehicles or animals of one kind from a file, and their load. */
export const CarrierArrival = v.object({
  kind: v.picklist([...BREEDS, ...VEHICLE_KINDS]),
  /** Left out, they are named as any new ones are. */
  name: v.optional(Name),
  count: whole(1, LIMITS.animals),
  gear: v.array(Stack),
});
export type CarrierArrival = v.InferOutput<typeof CarrierArrival>;

/** The breeds that pull each, best first, and how many of them it takes. */
const TEAMS: Record<VehicleKind, { breeds: Breed[]; most: number }> = {
  dogsled: { breeds: ['dog'], most: LARGEST_TEAM },
  troika: { breeds: ['draft-horse', 'riding-horse'], most: 3 },
  sledge: { breeds: ['draft-horse', 'riding-horse'], most: 2 },
};

function add(c: Campaign, g: Group, kind: CarrierArrival['kind']): Animal | Vehicle {
  return v.is(v.picklist(BREEDS), kind) ? addAnimal(c, g, kind) : addVehicle(c, g, kind);
}

/** A vehicle with no team stops the party, so the animals that come with it are shared out and hitched. */
function harness(c: Campaign, vehicles: readonly Vehicle[], animals: readonly Animal[]): void {
  vehicles.forEach((vehicle, index) => {
    const { breeds, most } = TEAMS[vehicle.kind];
    const [free = []] = breeds
      .map((breed) => animals.filter(({ kind, hitchedTo }) => kind === breed && !hitchedTo))
      .filter((team) => team.length);
    const sharing = vehicles.slice(index).filter(({ kind }) => TEAMS[kind].breeds[0] === breeds[0]).length;
    for (const animal of free.slice(0, Math.min(most, Math.ceil(free.length / sharing))))
      hitch(c, animal, vehicle);
  });
}

/** A dog carries nothing, so its load goes to its sled, or else to a member. */
export function stableArrivals(
  c: Campaign,
  g: Group,
  table: Table,
  arrivals: readonly CarrierArrival[],
): void {
  const lots = arrivals.map(({ kind, name, count, gear }) => {
    const added = Array.from({ length: count }, () => add(c, g, kind));
    if (name && added[0]) added[0].name = name;
    return { added, gear };
  });
  const all = lots.flatMap(({ added }) => added);
  if (!all.length) return;
  harness(
    c,
    all.filter((one): one is Vehicle => !isAnimal(one)),
    all.filter(isAnimal),
  );
  for (const {
    added: [first],
    gear,
  } of lots) {
    if (!first || !gear.length) continue;
    const holder =
      (isAnimal(first) && first.hitchedTo) ||
      (first.kind === 'dog'
        ? (travellers(c, g)[0]?.id ?? refuse(`Nobody can take ${first.name}’s load.`))
        : first.id);
    for (const { ware, count } of gear) addItem(c, holder, ware, count);
  }
  table.tell?.({ kind: 'animals', to: 'all', text: say`The ${partyWord(c, g)} gains ${all}.` });
}
