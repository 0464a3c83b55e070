import { amount, LIMITS, Price, whole } from '../../rules/basics/fields';
import { receive } from '../../rules/state/coins';
import type { Coins } from '../../rules/state/gear';
import { ABILITIES, abilityModifier } from '../../rules/basics/abilities';
import type { Condition, SheetPart } from '../../rules/play/party/arrival';
import type { ColdProtection } from '../../rules/party/cold-protection';
import { Exhaustion, HitPoints, Sheet } from '../../rules/state/party';
import { boonNamed } from '../features';
import {
  coinsOf,
  conditionOf,
  isGood,
  quoted,
  toolRank,
  type Character,
  type Doubt,
  type FoundBoon,
} from '../found';
import { NO, YES, type Cell } from './cell';
import { PROSE, type MemberColumn } from './columns';
import { coinParts } from './gear';
import { fromClasses, fromHitDice, pactSlotsIn, slotsIn } from './pools';
import type { Row, Table } from './rows';
import { PROFICIENCIES, trainingOf } from './training';
import { COPPERS, COUNT, FEET, NUMBER, POUNDS } from './units';
import { plainWords, someOf } from '../../rules/basics/words';
import { refuse } from '../../rules/basics/refusal';
import { toMillionths } from '../wares';
import { spellNamed, spellsAmong } from '../../rules/party/spell-kinds';

type CellOf = Row<MemberColumn>['cell'];

const COINS = ['pp', 'gp', 'ep', 'sp', 'cp'] as const;

const ARMORS = [
  [/\b(medium|hide|chain shirt|scale|breastplate|half plate)\b/, 'medium'],
  [/\b(heavy|ring mail|chain ?mail|splint|plate)\b/, 'heavy'],
  [/\b(light|padded|leather)\b/, 'light'],
  [/\b(unarmou?red|no armou?r|robes?|mage armou?r|natural|^shield$)\b/, 'none'],
  [NO, 'none'],
] as const;

const PROTECTIONS = [
  [/\bimmun/, 'cold-immunity'],
  [/\bresist/, 'cold-resistance'],
  [NO, 'none'],
  [YES, 'cold-resistance'],
] as const;

/** "16", "16 (+3)", "16/+3" or "+3 (16)". */
function scoreIn(cell: Cell): number {
  const parts = cell.text.split(/[\s()/[\]]+|(?<=\d)(?=[+−–-])/).filter(Boolean);
  const [score, modifier, ...more] = /^[+−–-]/.test(cell.text) ? parts.toReversed() : parts;
  if (!score || more.length) cell.refuse('is not an ability score.');
  if (/^[+−–-]/.test(score)) cell.refuse('is a modifier. Write the score, such as 16.');
  const value = cell.checked(Sheet.entries.scores.entries.str, cell.measure(NUMBER, score));
  if (modifier && cell.measure(NUMBER, modifier) !== abilityModifier(value))
    cell.refuse('has a modifier that does not go with its score.');
  return value;
}

/** Modifiers run from −5 to +5, and no adventurer has only scores that low. */
function checkNotModifiers(cells: readonly (Cell | undefined)[]): void {
  const given = cells.filter((cell) => cell !== undefined);
  if (given.length > 1 && given.every(({ text }) => /^[+−–-]?[0-5]$/.test(text)))
    given[0]?.refuse('is a modifier, to judge by the others. Write the scores, such as 16 for +3.');
}

/** "9", or "7/9" for 7 left of 9. Beside a column for the maximum, a lone figure is what is left. */
function hitPointsOf(cell: CellOf): { maxHp?: number; hp?: number } {
  const figures = (from: Cell | undefined): number[] => {
    const parts = from?.text.replace(/\s*hp$|\s*\(\d+d\d+[^)]*\)$/i, '').split(/\/|\bof\b/) ?? [];
    if (parts.length > 2) from?.refuse('is not hit points. Write, say, 9 or 7/9.');
    return parts.flatMap((part) => from?.checked(HitPoints, from.measure(NUMBER, part)) ?? []);
  };
  const [stated, either, current] = [cell('maxHp'), cell('hp'), cell('currentHp')];
  const source = stated ?? either ?? (figures(current).length === 2 ? current : undefined);
  const maxHp = source?.checked(Sheet.entries.maxHp, figures(source).at(-1));
  const leftIn = current ?? either ?? stated;
  const [left] = figures(leftIn);
  if (left && maxHp && left > maxHp) leftIn?.refuse(`is more than the maximum of ${maxHp}.`);
  const isOnlyMaximum = leftIn === source && figures(source).length < 2;
  return { maxHp, hp: isOnlyMaximum ? undefined : left };
}

function coinsIn(cell: CellOf): Coins | undefined {
  const purse = cell('coins');
  if (!purse && !COINS.some(cell)) return undefined;
  const held = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };
  const add = (from: Cell, part: string, usual: (typeof COINS)[number]): void => {
    const coin = COINS.find((one) => part.toLowerCase().endsWith(one)) ?? usual;
    const worth = COPPERS.units[coin] ?? 1;
    const cp = Math.round(from.measure({ ...COPPERS, units: { ...COPPERS.units, '': worth } }, part));
    held[coin] += from.checked(amount(0, 100_000_000), Math.floor(cp / worth));
    receive(held, cp % worth);
  };
  for (const key of [...COINS, 'coins'] as const) {
    const from = cell(key);
    for (const part of from ? coinParts(from).slice(0, 5) : [])
      if (from) add(from, part, key === 'coins' ? 'gp' : key);
  }
  return coinsOf((coin) => held[coin]);
}

function coldProtectionOf(cell: CellOf, { has }: Table<MemberColumn>): ColdProtection | undefined {
  const lists = (key: MemberColumn): boolean => /\bcold\b/i.test(cell(key)?.text ?? '');
  const stated = (cell('cold') ?? cell('resistsCold'))?.choice(PROTECTIONS, 'none, resistance or immunity');
  if (stated === 'cold-immunity' || cell('immuneToCold')?.yes() || lists('immunities'))
    return 'cold-immunity';
  if (lists('resistances')) return 'cold-resistance';
  return (
    stated ??
    ((['cold', 'resistsCold', 'immuneToCold', 'resistances'] as const).some(has) ? 'none' : undefined)
  );
}

/** Exhaustion is a number of levels, or a cause for each. */
function conditionIn(cell: CellOf, damage: number): Condition {
  const [tired, status] = [cell('exhaustion'), cell('status')];
  const levels =
    tired && /\d/.test(tired.text) ? tired.checked(whole(0, 6), tired.measure(COUNT)) : undefined;
  const causes =
    levels === undefined ? tired?.checked(Exhaustion, tired.entries().map(plainWords)) : undefined;
  const [away = false, dead = false] =
    status?.choice(
      [
        [YES, [false, false]],
        [NO, [true, false]],
        [/^(yes )?dead$/, [false, true]],
        [/^no dead$/, [true, true]],
      ],
      'yes, no or dead',
    ) ?? [];
  return { damage, exhaustion: causes ?? conditionOf(0, levels).exhaustion, away, dead };
}

function armorIn(cell: Cell, doubts: Doubt[]): Sheet['armor'] | undefined {
  const armor = cell.match(ARMORS);
  const text = `The armor ${quoted(cell.text)} is not known, and is left out. Write none, light, medium or heavy.`;
  if (!armor) doubts.push({ field: null, text });
  return armor;
}

function boonsIn(cell: Cell | undefined, doubts: Doubt[]): FoundBoon[] {
  return [...new Set(cell?.entries())].slice(0, 20).flatMap((name) => {
    const boon = boonNamed(name);
    if (!boon)
      doubts.push({ field: null, text: `${quoted(name)} is not a ready-made boon, so give it on Party.` });
    return boon ?? [];
  });
}

function spellsIn(cell: Cell, doubts: Doubt[]): Sheet['spells'] {
  const others = cell.entries().filter((name) => name && !spellNamed(name));
  const text = `Left out, as no ready-made travel spell: ${someOf(others.map(quoted), 4)}. Any can be added on Party.`;
  if (others.length) doubts.push({ field: null, text });
  return spellsAmong(cell.entries());
}

function levelAndDice(cell: CellOf): Pick<SheetPart, 'level' | 'hitDie' | 'hitDice'> {
  const [classes, dice, stated] = [cell('class'), cell('hitDice'), cell('level')];
  const { level: classLevels, ...classDice } = classes ? fromClasses(classes) : {};
  const level = stated?.checked(
    Sheet.entries.level,
    stated.measure(NUMBER, stated.text.replace(/^(level|lvl|lv)\.?|(st|nd|rd|th)( level)?$/gi, '')),
  );
  if (level && classLevels && level !== classLevels)
    stated?.refuse(`is not the ${classLevels} that the classes add up to.`);
  return { level: level ?? classLevels, ...(dice ? fromHitDice(dice) : classDice) };
}

function memberIn(row: Row<MemberColumn>, table: Table<MemberColumn>): Character {
  const { name, cell } = row;
  const doubts: Doubt[] = [];
  const read = <T>(key: MemberColumn, from: (one: Cell) => T): T | undefined => {
    const found = cell(key);
    return found && from(found);
  };
  checkNotModifiers(ABILITIES.map(cell));
  const scores = Object.fromEntries(
    ABILITIES.filter(cell).map((ability) => [ability, read(ability, scoreIn)]),
  );
  const { maxHp, hp } = hitPointsOf(cell);
  const condition = conditionIn(cell, maxHp === undefined ? 0 : maxHp - (hp ?? maxHp));
  const build = { ...levelAndDice(cell), scores };
  const remarked = (one: Cell): string => one.text.replace(/\s*\(.*\)$|, *[a-z].*$/i, '');
  const sheet: SheetPart = {
    name,
    ...build,
    maxHp,
    speedFeet: read('speed', (one) =>
      one.checked(Sheet.entries.speedFeet, Math.round(one.measure(FEET, remarked(one)))),
    ),
    flyFeet: read('fly', (one) =>
      one.entries().length
        ? one.checked(Sheet.entries.flyFeet, Math.round(one.measure(FEET, remarked(one))))
        : 0,
    ),
    bodyPounds: read('bodyPounds', (one) =>
      one.checked(Sheet.entries.bodyPounds, toMillionths(one.measure(POUNDS))),
    ),
    ac: read('ac', (one) => one.checked(Sheet.entries.ac, one.measure(NUMBER, remarked(one)))),
    armor: read('armor', (one) => armorIn(one, doubts)),
    shield:
      read('shield', (one) => one.yes()) ?? read('armor', (one) => /shield/i.test(one.text) || undefined),
    saves: trainingOf('saves', row, table, { ...build, doubts }),
    skills: trainingOf('skills', row, table, { ...build, doubts }),
    slots: read('slots', slotsIn) ?? (table.has('slots') ? [] : undefined),
    pactSlots: read('pactSlots', pactSlotsIn) ?? (table.has('pactSlots') ? null : undefined),
    spells: read('spells', (one) => spellsIn(one, doubts)),
    coins: coinsIn(cell),
    wageCp: read('wage', (one) => one.checked(Price, Math.round(one.measure(COPPERS)))),
    good: read('good', (one) => one.yes()) ?? read('alignment', (one) => isGood(one.text)),
    ...Object.fromEntries(PROSE.map((key) => [key, cell(key)?.text])),
  };
  return {
    sheet,
    coldProtection: coldProtectionOf(cell, table),
    landVehicles: read('landVehicles', (one) => toolRank(one.choice(PROFICIENCIES, 'yes, no or expertise'))),
    condition,
    stated: { hp, exhaustion: table.has('exhaustion') ? condition.exhaustion : undefined },
    boons: boonsIn(cell('boons'), doubts),
    gear: [],
    doubts,
  };
}

export function membersOf(table: Table<MemberColumn>): Character[] {
  if (table.rows.length > LIMITS.members)
    refuse(`It lists ${table.rows.length} members, and a party is ${LIMITS.members} at most.`);
  checkNotModifiers(table.rows.flatMap(({ cell }) => ABILITIES.map(cell)));
  return table.rows.map((row) => memberIn(row, table));
}
