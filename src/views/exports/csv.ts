import { scaleOf, type Measure, type Scale } from '../../text/units';
import { unitsOf } from '../../rules/state/units';
import Papa from 'papaparse';
import { disarmed } from '../../import/spreadsheet/formulas';
import { PROFICIENCY_WORDS } from '../../import/spreadsheet/training';
import type { Campaign } from '../../rules/state/campaign';
import { ownerOf } from '../../rules/gear/owners';
import { DENOMINATIONS, type Item } from '../../rules/state/gear';
import { stockOf } from '../../rules/gear/stock';
import { ABILITIES, ABILITY_NAMES, SKILL_IDS, SKILLS } from '../../rules/basics/abilities';
import { lastingBoons } from '../../rules/party/boons';
import { isPlainProtection, protectionFrom } from '../../rules/party/cold-protection';
import type { Member, Sheet } from '../../rules/state/party';
import { signed } from '../../rules/basics/words';
import { holdersOf } from './holders';
import { toMillionths } from '../../import/wares';
import { nameIn } from '../../text/ware-names';

type Columns<Thing> = [header: string, value: (thing: Thing) => string | number][];

/** The byte-order mark is what tells Excel that it is UTF-8. */
function csvOf<Thing>(things: readonly Thing[], columns: Columns<Thing>): string {
  const rows = things.map((thing) => columns.map(([, value]) => disarmed(String(value(thing)))));
  return `\uFEFF${Papa.unparse([columns.map(([header]) => header), ...rows], { quotes: (text: string) => /[;\t|]/.test(text) })}\r\n`;
}

/** A metric figure has as few decimals as will import again to just what is stored. */
function figureOf(stored: number, { per }: Scale): number {
  if (per === 1) return stored;
  const figures = Array.from({ length: 10 }, (_, decimals) => Number((stored * per).toFixed(decimals)));
  return figures.find((figure) => toMillionths(figure / per) === toMillionths(stored)) ?? stored * per;
}

function amountColumn<Thing>(
  c: Campaign,
  header: string,
  measure: Measure,
  stored: (thing: Thing) => number | null,
  plainHeader?: string,
): Columns<Thing>[number] {
  const scale = scaleOf(measure, unitsOf(c));
  return [
    (scale.per === 1 && plainHeader) || `${header} (${scale.symbol})`,
    (thing) => {
      const value = stored(thing);
      return value === null ? '' : figureOf(value, scale);
    },
  ];
}

function trainingText(trained: [string, Sheet['saves']['con']][]): string {
  const entries = trained.flatMap(([name, training]) => {
    if (!training?.proficiency && !training?.bonus) return [];
    const { proficiency, bonus } = training;
    return proficiency === 1 && !bonus
      ? name
      : `${name} (${PROFICIENCY_WORDS[proficiency]}${bonus ? ` ${signed(bonus)}` : ''})`;
  });
  return entries.join(', ');
}

const spentText = (spent: number): string => (spent ? ` (${spent} spent)` : '');
const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

export function membersCsv(c: Campaign): string {
  const protection = (member: Member): string =>
    protectionFrom(lastingBoons(c, member).filter(isPlainProtection)).replace('cold-', '');
  return csvOf<Member>(c.members, [
    ['Name', (member) => member.name],
    ['Level', (member) => member.level],
    ...ABILITIES.map((ability): Columns<Member>[number] => [
      ABILITY_NAMES[ability],
      (member) => member.scores[ability],
    ]),
    ['Maximum HP', (member) => member.maxHp],
    ['Current HP', (member) => member.hp],
    // With "(0 spent)", one die is told from a table's usual "1d8", which means a d8 at each level.
    [
      'Hit Dice',
      ({ hitDice, level }) =>
        hitDice
          .map(
            ({ total, sides, spent }) =>
              `${total}d${sides}${total === 1 && level > 1 && hitDice.length === 1 ? ` (${spent} spent)` : spentText(spent)}`,
          )
          .join(' + '),
    ],
    amountColumn(c, 'Speed', 'feet', (member) => member.speedFeet, 'Speed'),
    amountColumn(c, 'Fly speed', 'feet', (member) => member.flyFeet, 'Fly speed'),
    amountColumn(c, 'Body weight', 'pounds', (member) => member.bodyPounds),
    ['AC', (member) => member.ac],
    ['Armor', (member) => member.armor],
    ['Shield', (member) => yesOrNo(member.shield)],
    [
      'Saves',
      ({ saves }) => trainingText(ABILITIES.map((ability) => [ABILITY_NAMES[ability], saves[ability]])),
    ],
    ['Skills', ({ skills }) => trainingText(SKILL_IDS.map((skill) => [SKILLS[skill].name, skills[skill]]))],
    ['Spell slots', ({ slots }) => slots.map(({ total, spent }) => `${total}${spentText(spent)}`).join(', ')],
    [
      'Pact slots',
      ({ pactSlots: pact }) => (pact ? `${pact.total} of level ${pact.level}${spentText(pact.spent)}` : ''),
    ],
    ['Spells', ({ spells }) => spells.map(({ name }) => name).join(', ')],
    ['Land vehicles', (member) => PROFICIENCY_WORDS[member.landVehicles]],
    ['Cold protection', protection],
    [
      'Boons',
      (member) =>
        lastingBoons(c, member)
          .flatMap((boon) => (isPlainProtection(boon) ? [] : boon.name))
          .join(', '),
    ],
    ['Exhaustion', (member) => member.exhaustion.join(', ')],
    ['On the trip', ({ away, dead }) => `${yesOrNo(!away)}${dead ? ', dead' : ''}`],
    ...DENOMINATIONS.map((coin): Columns<Member>[number] => [coin, (member) => member.coins[coin]]),
    ['Daily wage (gp)', ({ wageCp }) => (wageCp === null ? '' : wageCp / 100)],
    ['Good alignment', (member) => yesOrNo(member.good)],
    ['Flaws', (member) => member.flaws],
    ['Bonds', (member) => member.bonds],
    ['Comfort or vice', (member) => member.comfort],
    ['Animal companion', (member) => member.companion],
    ['Notes', (member) => member.notes],
  ]);
}

/** `own` is the part of the campaign whose gear is listed. */
export function gearCsv(c: Campaign, own = c): string {
  const labels = new Map<string | null, string>(holdersOf(c).map(({ value, label }) => [value, label]));
  const items = holdersOf(own).flatMap(({ value }) => stockOf(c, value).items);
  return csvOf<Item>(items, [
    ['Item', (item) => (c.units.dm === 'metric' ? nameIn('metric', item.name) : item.name)],
    ['Quantity', (item) => item.count],
    amountColumn(c, 'Weight each', 'pounds', (item) => item.pounds),
    ['Price each (gp)', (item) => item.priceCp / 100],
    ['Owner', (item) => labels.get(ownerOf(c, item)) ?? 'The party'],
    ['Carried by', (item) => labels.get(item.holder) ?? ''],
    // An empty cell would leave it to be recognised by its name.
    ['Counts as', (item) => item.countsAs.map((use) => use.replaceAll('-', ' ')).join(', ') || 'nothing'],
    ['Warmth bonus', (item) => item.warmthBonus],
    amountColumn(c, 'Volume each', 'cubicFeet', (item) => item.cubicFeet, 'Cubic feet each'),
  ]);
}
