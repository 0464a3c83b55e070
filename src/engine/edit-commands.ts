import { withEdits, type Edits } from '../forms/edits';
import { vehicleById } from '../rules/animals/stable';
import type { Campaign } from '../rules/state/campaign';
import { itemById } from '../rules/gear/items';
import { sceneOf } from '../rules/hazards/scene';
import { memberById } from '../rules/party/members';
import { slotPools } from '../rules/party/slots';
import { quartermasterAt } from '../rules/towns/requisition';
import type { Command, CommandOf } from '../rules/play/command-list';
import { tableById } from '../rules/encounters/tables';
import { find, refuse } from '../rules/basics/refusal';
import type { Group } from '../rules/state/group';

interface OfMember {
  member: string;
}
/** Null for one that is being added. */
interface Saved {
  id: string | null;
}
interface Listed {
  was: string | null;
}

function saved<T extends { id: string }>(things: readonly T[], id: string | null, noun: string): Partial<T> {
  return id === null ? {} : find(things, id, noun);
}

function listed<T extends { name: string }>(entries: readonly T[], was: string | null): T | undefined {
  return was === null
    ? undefined
    : find(
        entries.map((entry) => ({ ...entry, id: entry.name })),
        was,
        'entry',
      );
}

/**
 * For each command of an edit form, its input as the campaign now has it. The command's own schema drops whatever
 * is not input, and what it does not require need not be given.
 */
const UNEDITED = {
  editMember: (c, _, { member }: OfMember) => ({ sheet: memberById(c, member) }),
  setCondition: (c, _, { member }: OfMember) => ({
    slotsSpent: slotPools(memberById(c, member)).map(({ spent }) => spent),
  }),
  setCoins: (c, g, { member }: { member: string | null }) => ({
    coins: member ? memberById(c, member).coins : g.purse,
  }),
  editItem: (c, _, { item }: { item: string }) => ({
    ware: itemById(c, item),
    count: itemById(c, item).count,
  }),
  editVehicle: (c, _, { vehicle }: { vehicle: string }) => vehicleById(c, vehicle),
  describeRegion: (_, g) => ({ ...g.region, haven: g.camp.haven }),
  ruleOnNight: (_, g) => g.camp,
  savePlace: (c, _, { id }: Saved) => saved(c.places, id, 'place'),
  saveRoute: (c, _, { id }: Saved) => saved(c.routes, id, 'route'),
  saveRegion: (c, _, { id }: Saved) => saved(c.regions, id, 'region'),
  saveTerrain: (c, _, { id }: Saved) => saved(c.terrains, id, 'terrain'),
  saveRow(c, _, { table, id }: { table: string; id: number | null }) {
    const { rows, met } = tableById(c, table);
    if (id === null) return {};
    const row = rows.find((one) => one.id === id) ?? refuse('That row is no longer in the table.');
    return { row, isMet: met.includes(id) };
  },
  saveCraftsman: (c, _, { id }: Saved) => saved(c.towns.craftsmen, id, 'craftsman'),
  saveImprovement: (c, _, { id }: Saved) => saved(c.towns.improvements, id, 'improvement'),
  saveSupplier: (c, _, { id }: Saved) => saved(c.towns.suppliers, id, 'supplier'),
  saveQuartermaster: (c, _, { place }: { place: string }) => quartermasterAt(c, place),
  setBuyer: (c, _, { name }: { name: string }) => c.towns.finds.find((found) => found.name === name),
  placeOnSlope: (_, g, { member }: OfMember) =>
    sceneOf(g, 'slide').runners.find((runner) => runner.member === member),
  listWare: (c, _, { was }: Listed) => ({ ware: listed(c.house.catalogue, was) }),
  listPackItem: (c, _, { was }: Listed) => listed(c.house.packItems, was),
  listRestriction: (c, _, { was }: Listed) => listed(c.house.restrictions, was),
} satisfies { [Type in Command['type']]?: (c: Campaign, g: Group, which: never) => object | undefined };

type Editable = keyof typeof UNEDITED;

/** A command that names what it is about, and gives only the fields that the DM edited. */
export type EditCommand = {
  [Type in Editable]: { type: Type; edits: Edits<CommandOf<Type>> } & Partial<CommandOf<Type>>;
}[Editable];

/** Every field that was not edited stays as it is now, whatever it was when the form opened. */
export function wholeCommand(c: Campaign, g: Group, command: Command | EditCommand): Command {
  if (!('edits' in command) || !Object.hasOwn(UNEDITED, command.type)) return command as Command;
  const { edits, ...which } = command;
  const unedited = UNEDITED[command.type](c, g, which as never);
  return { ...withEdits(unedited, edits), ...which } as Command;
}
