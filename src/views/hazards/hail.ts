import type { Campaign } from '../../rules/state/campaign';
import { diceText } from '../../rules/basics/dice/rolls';
import type { Cover, Hail } from '../../rules/state/hazards/hail';
import { damageSoFar, expectedDamage, targets, type Target } from '../../rules/play/hazards/hail/storm';
import type { Armor } from '../../rules/state/party';
import { sum } from '../../rules/basics/sums';
import { capitalised, counted, number } from '../../rules/basics/words';
import type { MemberRow } from '../members';
import { why, type Badge } from '../parts';
import { castOf } from './cast';
import type { Group } from '../../rules/state/group';

export const ARMOR_NAMES: Record<Armor, string> = {
  none: 'No armor',
  light: 'Light armor',
  medium: 'Medium armor',
  heavy: 'Heavy armor',
};

export interface HailView extends Pick<Hail, 'kind' | 'size' | 'rounds'> {
  title: string;
  fallen: number;
  rows: { member: MemberRow; cover: Cover; outlook: Badge; lastRound: number; taken: number }[];
  hints: { round: string; all: string };
}

function outlookOf(target: Target, roundsLeft: number): Badge {
  const { who, armor, cover, safe, percent, dice } = target;
  const explained = (...lines: (string | false)[]): Badge['why'] =>
    why('hail.damage', `${who.name} in the hail`, ...lines);
  if (!dice)
    return {
      text: 'Unharmed',
      tone: 'good',
      icon: 'shield',
      why: explained(`${ARMOR_NAMES[armor]} turns every stone.`),
    };
  if (safe && cover === 'sheltered')
    return {
      text: 'Protected',
      tone: 'good',
      icon: 'shelter',
      why: explained('A stretched hide, canvas or better keeps off every stone.'),
    };
  if (safe)
    return {
      text: 'Safe, easy target',
      tone: 'good',
      icon: 'shield',
      why: explained(
        'Curled up in armor or under a shield, they are safe from the hail, but easier to hit in a fight.',
      ),
    };
  const expected = expectedDamage(target);
  const useless = cover === 'curled';
  return {
    text: useless ? `No use: ${number(expected, 2)} a round` : `${number(expected, 2)} a round`,
    tone: expected * roundsLeft >= who.hp ? 'bad' : 'warn',
    icon: useless || expected * roundsLeft >= who.hp ? 'warning' : undefined,
    why: explained(
      useless && 'Curling up helps only in armor or under a shield.',
      `${ARMOR_NAMES[armor]}: a ${percent}% chance of ${diceText(dice)}, never below 0.`,
      `Expect ${number(expected * roundsLeft)} in the ${counted(roundsLeft, 'round')} left. They have ${who.hp} HP.`,
    ),
  };
}

export function hailView(c: Campaign, g: Group, hail: Hail): HailView {
  const { kind, size, rounds, fallen } = hail;
  const left = rounds - fallen.length;
  const all = targets(c, g, hail);
  const rowOf = castOf(c, g);
  const hint = (count: number): string => `About ${number(count * sum(all, expectedDamage))} damage`;
  return {
    kind,
    size,
    rounds,
    title: `${capitalised(size)} hail`,
    fallen: fallen.length,
    rows: all.map((target) => ({
      member: rowOf(target.who, `${ARMOR_NAMES[target.armor]}${target.who.shield ? ', shield' : ''}`),
      cover: target.cover,
      outlook: outlookOf(target, left),
      lastRound: fallen.at(-1)?.[target.who.id] ?? 0,
      taken: damageSoFar(hail, target.who),
    })),
    hints: { round: hint(1), all: hint(left) },
  };
}
