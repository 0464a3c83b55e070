import type { Character, Field } from '../../import/found';
import { purseText } from '../../rules/state/coins';
import { ABILITIES, ABILITY_NAMES, SKILL_IDS, SKILLS } from '../../rules/basics/abilities';
import type { ColdProtection } from '../../rules/party/cold-protection';
import type { Member, Sheet } from '../../rules/state/party';
import { slotPools } from '../../rules/party/slots';
import { sum } from '../../rules/basics/sums';
import { capitalised, counted, listed, pounds, signed, feet } from '../../rules/basics/words';
import { present } from '../parts';

export type Figure = Exclude<Field, 'name' | 'coldProtection'>;

export const LABELS: Record<Figure, string> = {
  level: 'Level',
  maxHp: 'Maximum HP',
  speedFeet: 'Speed',
  ...ABILITY_NAMES,
};
export const FIGURES = Object.keys(LABELS) as Figure[];
const PROTECTIONS = { none: 'none', 'cold-resistance': 'resistance', 'cold-immunity': 'immunity' };
const RANKS = { 0: 'untrained', 0.5: 'half', 1: '', 2: 'expertise' };

export function figureIn(sheet: Character['sheet'], key: Figure): number | undefined {
  return key === 'level' || key === 'maxHp' || key === 'speedFeet' ? sheet[key] : sheet.scores[key];
}

function trainingText(trained: [string, Sheet['saves']['con']][]): string {
  const bonuses = new Set(trained.map(([, training]) => training?.bonus ?? 0));
  const [shared = 0] = bonuses.size === 1 ? bonuses : [];
  const lines = trained.flatMap(([name, training]) => {
    const [proficiency, bonus] = [training?.proficiency ?? 0, (training?.bonus ?? 0) - shared];
    const how = [RANKS[proficiency], bonus ? `${signed(bonus)} bonus` : ''].filter(Boolean).join(', ');
    return proficiency || bonus ? `${name}${how && ` (${how})`}` : [];
  });
  return present([...lines, shared !== 0 && `${signed(shared)} on all`]).join(', ') || 'none';
}

export function factsOf(sheet: Sheet): [key: keyof Sheet, label: string, text: string][] {
  const armor = present([sheet.armor !== 'none' && `${sheet.armor} armor`, sheet.shield && 'shield']);
  return [
    [
      'hitDice',
      'Hit Dice',
      sheet.hitDice.map(({ total, sides }) => `${total}d${sides}`).join(' + ') || 'none',
    ],
    ['ac', 'AC', `${sheet.ac}${armor.length ? ` (${listed(armor)})` : ''}`],
    [
      'saves',
      'Saves',
      trainingText(ABILITIES.map((ability) => [ability.toUpperCase(), sheet.saves[ability]])),
    ],
    ['skills', 'Skills', trainingText(SKILL_IDS.map((skill) => [SKILLS[skill].name, sheet.skills[skill]]))],
    ['slots', 'Spell slots', sheet.slots.map(({ total }) => total).join(', ') || 'none'],
    [
      'pactSlots',
      'Pact slots',
      sheet.pactSlots ? `${sheet.pactSlots.total} of level ${sheet.pactSlots.level}` : 'none',
    ],
    ['spells', 'Travel spells', sheet.spells.map(({ name }) => name).join(', ') || 'none'],
    ['flyFeet', 'Fly speed', sheet.flyFeet ? feet(sheet.flyFeet) : 'none'],
    ['coins', 'Coins', purseText(sheet.coins)],
    ['bodyPounds', 'Body weight', pounds(sheet.bodyPounds)],
  ];
}

export function changesTo(member: Member, sheet: Sheet, was: ColdProtection, now: ColdProtection): string[] {
  const before = factsOf(member);
  const texts = (['flaws', 'bonds', 'comfort', 'companion', 'notes'] as const).filter(
    (key) => member[key] !== sheet[key],
  );
  return present([
    member.name !== sheet.name && 'their name',
    ...FIGURES.map((key) => {
      const [old, next] = [figureIn(member, key), figureIn(sheet, key)];
      return old !== next && `${LABELS[key]} ${old} to ${next}`;
    }),
    was !== now && `Cold protection ${PROTECTIONS[was]} to ${PROTECTIONS[now]}`,
    ...factsOf(sheet).map(([, label, text], index) => before[index]?.[2] !== text && label),
    ...texts.map(capitalised),
  ]);
}

export function conditionText(
  { condition, stated, sheet: part }: Character,
  { maxHp }: Sheet,
): string | null {
  const { exhaustion, away, dead } = condition;
  const damage = part.maxHp || stated?.hp === undefined ? condition.damage : maxHp - stated.hp;
  const [dice, slots] = [
    part.hitDice,
    slotPools({ slots: part.slots ?? [], pactSlots: part.pactSlots ?? null }),
  ].map((pools = []) => sum<{ spent: number }>(pools, (pool) => pool.spent));
  const parts = present([
    dead ? 'dead' : damage > 0 && `${Math.max(0, maxHp - damage)} of ${maxHp} HP`,
    exhaustion.length > 0 && `exhaustion ${exhaustion.length}`,
    !!dice && `${counted(dice, 'Hit Die', 'Hit Dice')} spent`,
    !!slots && `${counted(slots, 'slot')} spent`,
    away && 'absent',
  ]);
  return listed(parts) || null;
}

export function standingText({ stated = {} }: Character, member: Member): string | null {
  const { hp = member.hp, exhaustion = member.exhaustion } = stated;
  const levels = member.exhaustion.length;
  const parts = present([
    hp !== member.hp && `${hp} HP in place of ${member.hp}`,
    exhaustion.length !== levels && `exhaustion ${exhaustion.length} in place of ${levels}`,
  ]);
  return (!member.dead && listed(parts)) || null;
}
