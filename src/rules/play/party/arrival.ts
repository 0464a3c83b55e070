import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { each, Id, LIMITS, Name, Price } from '../../basics/fields';
import { ownerOf, type Owner } from '../../gear/owners';
import { Quantity, Ware } from '../../state/gear';
import { stockOf } from '../../gear/stock';
import { clamp } from '../../basics/sums';
import { ABILITIES } from '../../basics/abilities';
import { COLD_PROTECTIONS } from '../../party/cold-protection';
import { fillSheet, usualHp } from '../../party/new-member';
import { Boon, Exhaustion, HitDie, HitPoints, Sheet, Member, type Spell } from '../../state/party';
import { isNamed } from '../../party/spell-kinds';

const SomeScores = each(ABILITIES, v.optional(Sheet.entries.scores.entries.str));

/** As much of a sheet as a file gives. `hitDie` stands for one such die at each level. */
const SheetPart = v.object({
  ...v.partial(Sheet).entries,
  name: Name,
  scores: SomeScores,
  hitDie: v.optional(HitDie),
});
export type SheetPart = v.InferOutput<typeof SheetPart>;

/** What the DM typed over the file's figures. */
export const Corrections = v.partial(
  v.object({
    ...v.pick(Sheet, ['name', 'level', 'maxHp', 'speedFeet']).entries,
    wageCp: Price,
    ...SomeScores.entries,
  }),
);
export type Corrections = v.InferOutput<typeof Corrections>;

const Condition = v.object({
  damage: HitPoints,
  exhaustion: Exhaustion,
  away: v.boolean(),
  dead: v.boolean(),
});
export type Condition = v.InferOutput<typeof Condition>;

/** How a file has a character now. */
const Standing = v.partial(v.object({ hp: HitPoints, exhaustion: Exhaustion }));
export type Standing = v.InferOutput<typeof Standing>;

export const Stack = v.object({ ware: Ware, count: Quantity });
export type Stack = { ware: Ware; count: number };

/** A character from a file, on the way into the campaign. */
export const Arrival = v.object({
  /** The member whom it updates; null for a new one. */
  member: v.nullable(Id),
  sheet: SheetPart,
  corrections: v.optional(Corrections, {}),
  /** Left out, it stays as it is. */
  coldProtection: v.optional(v.picklist(COLD_PROTECTIONS)),
  landVehicles: v.optional(Member.entries.landVehicles),
  /** Only a new member takes it; with null they arrive rested. */
  condition: v.nullable(Condition),
  /** What the DM has chosen to take over what play has done. */
  standing: v.optional(Standing, {}),
  boons: v.array(v.pick(Boon, ['name', 'effects'])),
  gear: v.array(Stack),
});
export type Arrival = v.InferOutput<typeof Arrival>;

const SHEET_KEYS = Object.keys(Sheet.entries) as (keyof Sheet)[];

function given<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** Play adds flaws and bonds that the player's own sheet may not have, so none is ever dropped. */
function joined(kept: string, fromFile = ''): string {
  if (kept.includes(fromFile)) return kept;
  return fromFile.includes(kept) ? fromFile : `${kept}\n${fromFile}`.slice(0, LIMITS.characters);
}

/** A file only adds to the list, so the DM's own spells, edits and orders stay. */
function spellsAfter(kept: readonly Spell[], fromFile: readonly Spell[]): Spell[] {
  const added = fromFile.filter(({ name }) => !kept.some((spell) => isNamed(spell, name)));
  return [...kept, ...added].slice(0, LIMITS.spells).map((spell) => ({ ...spell }));
}

function spending<Pool extends { total: number }>(pool: Pool, spent = 0): Pool {
  return { ...pool, spent: Math.min(spent, pool.total) };
}

/** A member's maximum, moved as the average moves with a new level or Constitution. */
function grownHp(member: Member, { level, scores, hitDice }: Sheet): number {
  const sides = hitDice[0]?.sides ?? 8;
  const gain = usualHp(level, sides, scores.con) - usualHp(member.level, sides, member.scores.con);
  return clamp(member.maxHp + gain, 1, 9999);
}

/** The corrections, over the file, over the member's present sheet or an ordinary adventurer's. */
export function sheetAfter(
  {
    sheet: { hitDie, ...part },
    corrections,
    condition,
  }: Pick<Arrival, 'sheet' | 'corrections' | 'condition'>,
  member: Member | undefined,
): Sheet {
  const kept = member && Object.fromEntries(SHEET_KEYS.map((key) => [key, member[key]]));
  const { str, dex, con, int, wis, cha, ...typed } = corrections;
  const scores = {
    ...(member ?? fillSheet({ name: '' })).scores,
    ...given(part.scores),
    ...given({ str, dex, con, int, wis, cha }),
  };
  const sheet = fillSheet({
    name: part.name,
    ...kept,
    ...given({ ...part, scores }),
    // The terms of a hire are the DM's, and no later file changes them.
    ...(member && { wageCp: member.wageCp }),
    ...given(typed),
    ...(hitDie && { hitDice: undefined }),
    hitDie: hitDie ?? part.hitDice?.[0]?.sides,
  });

  // A single class's Hit Dice follow its level.
  const [pool, ...others] = sheet.hitDice;
  const poolLevel = part.hitDice ? (part.level ?? 1) : member?.level;
  const hitDice =
    pool && !others.length && pool.total === poolLevel ? [{ ...pool, total: sheet.level }] : sheet.hitDice;
  // What the expedition has spent stays spent, or importing would be a free rest.
  const before = member ?? (condition ? sheet : undefined);
  const spentDice = (sides: number, index: number): number | undefined =>
    (before?.hitDice[index]?.sides === sides
      ? before.hitDice[index]
      : before?.hitDice.find((old) => old.sides === sides)
    )?.spent;
  return {
    ...sheet,
    maxHp: member && !(typed.maxHp ?? part.maxHp) ? grownHp(member, sheet) : sheet.maxHp,
    hitDice: hitDice.map((dice, index) => spending(dice, spentDice(dice.sides, index))),
    slots: sheet.slots.map((slots, index) => spending(slots, before?.slots[index]?.spent)),
    pactSlots: sheet.pactSlots && spending(sheet.pactSlots, before?.pactSlots?.spent),
    spells: spellsAfter(member?.spells ?? [], sheet.spells),
    coins: { ...sheet.coins },
    flaws: joined(member?.flaws ?? '', part.flaws),
    bonds: joined(member?.bonds ?? '', part.bonds),
  };
}

/**
 * A file's gear, parted by name into what a member lacks and what is now with another member or in a cache. What
 * they hold, or a sled or an animal holds for them or the party, is in neither.
 * The first time that a kit comes in, none of it can have been handed on.
 */
export function gearAfterPlay(
  c: Campaign,
  member: Member,
  gear: readonly Stack[],
): Record<'lacking' | 'handedOn', Stack[]> {
  const namesWith = (holders: readonly { id: string }[], owners?: readonly Owner[]): Set<string> =>
    new Set(
      holders.flatMap(({ id }) =>
        stockOf(c, id).items.flatMap((item) =>
          !owners || owners.includes(ownerOf(c, item)) ? item.name : [],
        ),
      ),
    );
  const [own, loaded] = [namesWith([member]), namesWith([...c.vehicles, ...c.animals], [member.id, null])];
  const others = namesWith([...c.members, ...c.places]);
  const owned = new Set(c.items.flatMap((item) => (ownerOf(c, item) === member.id ? item.name : [])));
  const gone = gear.filter(({ ware }) => !own.has(ware.name) && !loaded.has(ware.name));
  const nowhere = gone.filter(({ ware }) => !others.has(ware.name));
  const isNewKit = nowhere.length > 0 && !gear.some(({ ware }) => own.has(ware.name) || owned.has(ware.name));
  return isNewKit
    ? { lacking: gone, handedOn: [] }
    : { lacking: nowhere, handedOn: gone.filter(({ ware }) => others.has(ware.name)) };
}
