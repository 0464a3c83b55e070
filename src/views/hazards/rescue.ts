import type { Campaign } from '../../rules/state/campaign';
import {
  attemptDue,
  deathDue,
  digCheck,
  levelDue,
  trapped,
  type Trapped,
} from '../../rules/play/hazards/avalanche/burial';
import {
  crews,
  minutesText,
  rescuers,
  sectorOdds,
  sectorWork,
  silent,
  untilNews,
} from '../../rules/play/hazards/avalanche/rescue';
import type { Rescue } from '../../rules/state/hazards/avalanche';
import { counted, listed, names, percent } from '../../rules/basics/words';
import type { MemberRow } from '../members';
import { why, type Badge, type Why } from '../parts';
import { castOf, oddsText } from './cast';
import type { Group } from '../../rules/state/group';
import { testWhy } from '../odds';

export interface VictimView {
  member: MemberRow;
  /** Minutes to death, and the share of their whole time that this is. Null for the dead and the partly buried. */
  air: { minutes: number; share: number; why: Why } | null;
  badges: Badge[];
}

export interface SectorView {
  searched: boolean;
  /** Whom it gave up, or how long it has to go. */
  news: string;
  fruitful: boolean;
  share: number;
  crew: string;
}

/** It never says where anybody lies. */
export interface RescueView {
  kind: 'rescue';
  elapsed: string;
  victims: VictimView[];
  sectors: SectorView[];
  rescuers: { id: string; name: string; sector: number | null }[];
  odds: { text: string; percent: string; why: Why } | null;
  warning: string | null;
  /** Null once nothing more can happen. */
  wait: string | null;
  everyRound: boolean;
  beasts: string[];
}

function attemptBadge(c: Campaign, { seconds }: Rescue, one: Trapped): Badge {
  const due = attemptDue(c, seconds);
  const { victim, member } = one;
  // The attempt comes after the level that falls with it.
  const gained = Number(levelDue(c, victim.levels + 1) <= due);
  const exhaustion = gained ? [...member.exhaustion, 'burial' as const] : member.exhaustion;
  const test = digCheck(
    c,
    {
      victim: { ...victim, levels: victim.levels + gained },
      member: { ...member, exhaustion },
    },
    due,
  );
  if (!test || due === Infinity) return { text: 'No more attempts', tone: 'bad' };
  return {
    text: `DC ${test.dc} attempt in ${minutesText(due - seconds)}: ${oddsText(test)}`,
    tone: 'plain',
    why: testWhy(test),
  };
}

function victimState(c: Campaign, rescue: Rescue, one: Trapped): Omit<VictimView, 'member'> {
  const { victim, member } = one;
  const inTime = (due: number): string => minutesText(Math.max(0, due - rescue.seconds));
  if (victim.sector === null) {
    const text = `Partly buried, free in ${inTime(c.house.hazards.burial.partlyMinutes * 60)}`;
    return { air: null, badges: [{ text, tone: 'good' }] };
  }
  if (member.dead) return { air: null, badges: [{ text: 'Dead', tone: 'bad', icon: 'down' }] };
  const due = deathDue(c, one);
  const left = Math.max(0, due - rescue.seconds);
  const explained = why(
    'avalanche.burial',
    `${member.name} has ${inTime(due)} left`,
    `They are at exhaustion ${member.exhaustion.length}, with ${counted(victim.levels, 'level')} from the snow. The sixth kills.`,
    'They are blinded and restrained, and have total cover.',
  );
  return {
    air: { minutes: Math.ceil(left / 60), share: left / due, why: explained },
    badges: [
      attemptBadge(c, rescue, one),
      { text: `Next level in ${inTime(levelDue(c, victim.levels + 1))}`, tone: 'warn' },
    ],
  };
}

function oddsView(c: Campaign, rescue: Rescue): RescueView['odds'] {
  const { holding, open } = sectorOdds(c, rescue);
  if (!holding) return null;
  const text = `${holding} in ${open}`;
  const reason = `Somebody lies in ${holding} of the ${counted(open, 'sector')} not yet searched, and each is as likely as the next.`;
  return {
    text,
    percent: percent(holding / open),
    why: why('avalanche.rescue', `${text} for the next sector`, reason),
  };
}

export function rescueView(c: Campaign, g: Group, rescue: Rescue): RescueView {
  const rowOf = castOf(c, g);
  const working = crews(c, g, rescue);
  const quiet = silent(c, rescue);
  const wait = untilNews(c, g, rescue);
  return {
    kind: 'rescue',
    elapsed: [Math.floor(rescue.seconds / 60), String(rescue.seconds % 60).padStart(2, '0')].join(':'),
    victims: trapped(c, rescue).map((one) => ({ member: rowOf(one.member), ...victimState(c, rescue, one) })),
    sectors: rescue.sectors.map(({ dug, found }, index) => {
      const crew = working.find(({ sector }) => sector === index);
      return {
        searched: !!found,
        news: found ? listed(found) || 'Empty' : crew ? minutesText(crew.seconds) : '',
        fruitful: !!found?.length,
        share: dug / sectorWork(c),
        crew: names(crew?.members ?? []),
      };
    }),
    rescuers: rescuers(c, g, rescue).map((member) => ({
      id: member.id,
      name: member.name,
      sector: working.find(({ members }) => members.includes(member))?.sector ?? null,
    })),
    odds: oddsView(c, rescue),
    warning: quiet.length ? `No sound from ${names(quiet)}: sectors take twice as long` : null,
    wait: wait < Infinity ? minutesText(wait) : null,
    everyRound: c.house.hazards.burial.harsh,
    beasts: rescue.swept,
  };
}
