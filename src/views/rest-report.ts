import type { Campaign } from '../rules/state/campaign';
import { average } from '../rules/basics/dice/odds';
import { diceText } from '../rules/basics/dice/rolls';
import { isDying, maxHpOf } from '../rules/party/hit-points';
import { memberById, everyoneWith } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { giveUpRest } from '../rules/rest/long';
import { gainsText, shortfalls, fireWords } from '../rules/rest/report';
import type { RestReport } from '../rules/state/rest';
import { hitDieRoll } from '../rules/rest/short';
import { sum } from '../rules/basics/sums';
import { clockText, DAY } from '../rules/basics/calendar';
import { conditionsOf } from '../rules/play/time/conditions';
import { WEATHER_NAMES } from '../rules/state/weather';
import { counted, percent } from '../rules/basics/words';
import { Rehearsal } from '../rules/play/rehearsal';
import { memberRow, type MemberRow } from './members';
import { present, type Badge } from './parts';
import { allStores, type Store } from './stores';
import { COMPLICATION_NAMES, type Peace } from '../rules/rest/comfort';
import { restsAreCounted, shortRestsLeft } from '../rules/rest/limits';
import { certainHarms } from './harms';
import { storyHealing, storyView, type StoryView } from './story';
import { shortRest } from '../rules/play/rest/short';
import { groupOf, type Group } from '../rules/state/group';
import { textOf } from '../rules/basics/sentences';
import { copyAlone } from '../rules/party/alone';
import { chanceToFail, testWhy } from './odds';

type Sides = Member['hitDice'][number]['sides'];

interface HitDicePool {
  sides: Sides;
  left: number;
  heals: string;
  /** As many as are unlikely to be wasted. */
  suggested: number;
}

export function poolsOf(c: Campaign, member: Member): HitDicePool[] {
  let missing = maxHpOf(c, member) - member.hp;
  return [...new Set(member.hitDice.map((pool) => pool.sides))]
    .sort((a, b) => b - a)
    .map((sides) => {
      const left = sum(member.hitDice, (pool) => (pool.sides === sides ? pool.total - pool.spent : 0));
      const roll = hitDieRoll(member, sides);
      const each = Math.max(1, average(roll));
      const suggested = isDying(member) ? 0 : Math.min(left, Math.max(0, Math.floor(missing / each)));
      missing -= suggested * each;
      return { sides, left, heals: diceText(roll), suggested };
    });
}

/** They have just taken a short rest, and are still wounded. */
export function maySpendMore(c: Campaign, member: Member): boolean {
  const { lastRest } = groupOf(c, member);
  return (
    lastRest?.kind === 'short' &&
    lastRest.to === c.now &&
    lastRest.gains.some((gains) => gains.member === member.id && gains.plan === 'spend') &&
    !member.dead &&
    member.hp < maxHpOf(c, member)
  );
}

export interface ShortRestRow {
  id: string;
  name: string;
  hp: string;
  pools: HitDicePool[];
  outlook: Badge[];
  /** Null where rests are free. */
  restsLeft: number | null;
  /** Whether a rest would do anything for them. */
  worthIt: boolean;
}

export function shortRestRows(c: Campaign, g: Group): ShortRestRow[] {
  const [after, afterGroup] = copyAlone(c, g);
  const table = new Rehearsal();
  const everyone = Object.fromEntries(everyoneWith(c, g).map(({ id }) => [id, []]));
  if (g.rest) giveUpRest(after, afterGroup, table, everyone);
  else shortRest(after, afterGroup, table, everyone);
  return everyoneWith(c, g).map((member) => {
    const gains = afterGroup.lastRest?.gains.find((one) => one.member === member.id);
    const pools = poolsOf(c, member);
    const level = member.exhaustion.length;
    const rested = memberById(after, member.id);
    const left = rested.exhaustion.length;
    const saves = table.asked.filter((test) => test.who.id === member.id && test.rule.startsWith('cold.'));
    const slots = gains?.slots ?? 0;
    const outlook = present<Badge>([
      slots > 0 && { text: `Regains ${counted(slots, 'pact slot')}`, tone: 'good' },
      ...certainHarms(member, after, table),
      level > 0 &&
        left <= level &&
        !rested.dead &&
        (left < level
          ? { text: `Exhaustion ${level} to ${left}`, tone: 'good' }
          : { text: `Exhaustion stays at ${level}`, tone: 'warn' }),
      ...saves.map((test): Badge => ({
        text: `Cold save, ${percent(chanceToFail(test))} to fail`,
        tone: 'warn',
        why: testWhy(test),
      })),
    ]);
    return {
      id: member.id,
      name: member.name,
      hp: `${member.hp}/${maxHpOf(c, member)} HP`,
      pools,
      outlook,
      restsLeft: restsAreCounted(c, g) ? shortRestsLeft(c, member) : null,
      worthIt: left < level || slots > 0 || pools.some((pool) => pool.suggested),
    };
  });
}

const PEACE: Record<Peace, Badge> = {
  found: { text: 'Found peace', tone: 'good' },
  uneasy: { text: 'An uneasy peace', tone: 'warn' },
  none: { text: 'No peace', tone: 'bad' },
};

export interface ReportView {
  /** When the rest ended, which tells one report from another. */
  endedAt: number;
  title: string;
  summary: string;
  rows: (MemberRow & { outcome: Badge[]; moreDice: HitDicePool[] })[];
  stores: Store[];
  coming: string[];
  story: StoryView | null;
}

const TITLES = { long: 'Morning report', short: 'After the short rest', 'given-up': 'The rest was given up' };

export function reportView(c: Campaign, g: Group, report: RestReport): ReportView {
  const conditions = conditionsOf(c, g, 'camp');
  const spells = c.sky.spells.filter(
    (spell, i, all) =>
      spell.to > c.now &&
      spell.from < c.now + DAY * (2 / 3) &&
      (spell.from <= c.now || spell.weather !== all[i - 1]?.weather),
  );
  return {
    endedAt: report.to,
    title: TITLES[report.kind],
    summary: present([
      `${clockText(report.from)} to ${clockText(report.to)}, ${WEATHER_NAMES[report.weather].toLowerCase()}.`,
      textOf(fireWords(report.fire)),
      report.kind === 'long' && 'Class features come back too.',
    ]).join(' '),
    rows: report.gains.flatMap((gains) => {
      const member = c.members.find(({ id }) => id === gains.member);
      if (!member) return [];
      const row = memberRow(c, member, conditions);
      const outcome = present<Badge>([
        gains.peace && PEACE[gains.peace],
        gains.complication && { text: COMPLICATION_NAMES[gains.complication], tone: 'warn', icon: 'warning' },
        gains.plan === 'sleep' &&
          c.house.rests.limits &&
          report.kind !== 'given-up' && { text: 'Spent no rest', tone: 'plain' },
        ...gainsText(gains).map((text): Badge => ({ text, tone: 'good' })),
        storyHealing(report.story, member),
        gains.hitDiceSpent > 0 && {
          text: `Spent ${counted(gains.hitDiceSpent, 'Hit Die', 'Hit Dice')}`,
          tone: 'plain',
        },
        gains.coldDamage !== null &&
          (gains.coldDamage
            ? { text: `${gains.coldDamage} cold damage`, tone: 'bad', icon: 'cold' }
            : { text: 'Withstood the cold', tone: 'plain', icon: 'cold' }),
        ...row.badges.filter((badge) => badge.tone !== 'good'),
        ...shortfalls(gains).map((text): Badge => ({ text, tone: 'warn' })),
      ]);
      return {
        ...row,
        outcome,
        moreDice: maySpendMore(c, member) ? poolsOf(c, member).filter((pool) => pool.left) : [],
      };
    }),
    story: storyView(c, g),
    stores: allStores(c, g, null),
    coming: spells.map(
      (spell) =>
        `${WEATHER_NAMES[spell.weather]} ${spell.from <= c.now ? 'now' : `from ${clockText(spell.from)}`}`,
    ),
  };
}
