import { plainWords } from '../rules/basics/words';
import { foodOrGear, type Eatable } from './edible';
import type { Doubt, FoundCarrier, FoundStack } from './found';
import type { Outfitter } from './wares';

type Kind = NonNullable<FoundCarrier['kind']>;

/** A whole name, so that a horse blanket or a toy sled is neither. */
const NAMES: [Kind, RegExp][] = [
  ['dog', /^(sled ?dogs?|dog sled dog|husky|huskies)$/],
  ['axebeak', /^axe ?beaks?$/],
  ['draft-horse', /^((draft|draught|pack) ?horses?|horse (draft|draught))$/],
  ['riding-horse', /^((riding )?horses?|horse riding)$/],
  ['dogsled', /^dog ?sled(ge)?s?$/],
  ['troika', /^troikas?$/],
  ['sledge', /^(cargo )?(sled|sledge|sleigh)s?$/],
];

/** Coldtrail has none of these, so each is offered as the nearest that it has. */
const NEAREST: [Kind, RegExp][] = [
  ['dog', /^mastiffs?$/],
  ['draft-horse', /^(war ?horse|ox|camel|reindeer)$/],
  ['riding-horse', /^(mule|donkey|donkey or mule|pony)$/],
  ['sledge', /^(cart|wagon|carriage|chariot)$/],
];

function kindIn(table: [Kind, RegExp][], name: string): Kind | undefined {
  return table.find(([, pattern]) => pattern.test(plainWords(name)))?.[0];
}

export function isCarrierName(name: string): boolean {
  return !!kindIn([...NAMES, ...NEAREST], name);
}

/** `sort` is what the file says it is, where it has a name of its own. */
export function carrierNamed(name: string, sort = name): FoundCarrier {
  const exact = kindIn(NAMES, sort) ?? kindIn(NAMES, name);
  return {
    name: name.slice(0, 100) || 'Unnamed',
    hasOwnName: !!name && !isCarrierName(name),
    kind: exact ?? kindIn(NEAREST, sort) ?? kindIn(NEAREST, name) ?? null,
    exact: !!exact,
    count: 1,
    gear: [],
  };
}

/** An item among others, any of which it may be inside. */
export interface Packed extends Eatable {
  id?: string;
  inside?: string;
  /** A bag of holding or the like. */
  isMagicBag?: boolean;
  /** A mount or a vehicle, by the file's own account. */
  isCarrier?: boolean;
}

/** From the innermost out. */
function containersOf(item: Packed, byId: ReadonlyMap<string | undefined, Packed>): Packed[] {
  const passed = new Set<Packed>();
  for (let bag = byId.get(item.inside); bag && !passed.has(bag); bag = byId.get(bag.inside)) passed.add(bag);
  return [...passed];
}

/** Parts an inventory into what its owner carries, and the vehicles and animals in it, each with its load. */
export function unpack(
  items: readonly Packed[],
  outfitter: Outfitter,
  doubts: Doubt[],
): { gear: FoundStack[]; carriers: FoundCarrier[] } {
  const byId = new Map(items.filter(({ id }) => id).map((item) => [item.id, item]));
  const carriers = new Map<Packed | undefined, FoundCarrier>();
  for (const item of items)
    if (item.count >= 1 && (item.isCarrier || isCarrierName(item.name)))
      carriers.set(item, { ...carrierNamed(item.name, item.alias), count: Math.floor(item.count) });
  const gear: FoundStack[] = [];
  for (const item of items.filter((one) => !carriers.has(one))) {
    const containers = containersOf(item, byId);
    const weightless = containers.some((bag) => bag.isMagicBag && !carriers.has(bag));
    const load = carriers.get(containers.find((bag) => carriers.has(bag)))?.gear ?? gear;
    load.push(...foodOrGear({ ...item, weightless }, outfitter));
  }
  doubts.push(...outfitter.notes().map((text) => ({ field: null, text })));
  return { gear, carriers: [...carriers.values()] };
}
