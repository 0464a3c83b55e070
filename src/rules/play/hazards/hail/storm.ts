import { isCovered } from '../../../state/camp';
import { berths } from '../../../camp/shelter';
import type { Campaign } from '../../../state/campaign';
import type { Dice } from '../../../basics/dice/rolls';
import { armorOf } from '../../../gear/armor';
import { hurt } from '../../../party/hit-points';
import type { Armor, Member } from '../../../state/party';
import { sum } from '../../../basics/sums';
import { counted } from '../../../basics/words';
import { endScene } from '../../../hazards/scene';
import type { Cover, Hail } from '../../../state/hazards/hail';
import type { Table } from '../../../state/table';
import { spendRounds } from '../spend';
import type { Group } from '../../../state/group';
import { say } from '../../../basics/sentences';
import { withFigures } from '../../../party/figures';

/** How one member stands under the hail. */
export interface Target {
  who: Member;
  armor: Armor;
  cover: Cover;
  /** Their cover keeps off every stone. */
  safe: boolean;
  percent: number;
  /** Null when their armor turns every stone. */
  dice: Dice | null;
}

export function targets(c: Campaign, g: Group, { size, covers }: Pick<Hail, 'size' | 'covers'>): Target[] {
  const { percent, damage } = c.house.hazards.hail;
  return berths(c, g, 'halt').map(({ member, shelter }) => {
    const { armor } = armorOf(c, member);
    const cover = covers[member.id] ?? (isCovered(shelter) ? 'sheltered' : 'open');
    const safe = cover === 'sheltered' || (cover === 'curled' && (armor !== 'none' || member.shield));
    const die = damage[armor][size];
    return {
      who: member,
      armor,
      cover,
      safe,
      percent: safe ? 0 : cover === 'partial' ? Math.floor(percent / 2) : percent,
      dice: die.sides ? { count: 1, ...die } : null,
    };
  });
}

export function expectedDamage({ percent, dice }: Target): number {
  if (!dice) return 0;
  const faces = Array.from({ length: dice.sides }, (_, i) => i + 1);
  return (percent * sum(faces, (face) => Math.max(0, face + dice.bonus))) / (100 * dice.sides);
}

export function damageSoFar({ fallen }: Hail, member: Member): number {
  return sum(fallen, (round) => round[member.id] ?? 0);
}

export function endHail(c: Campaign, g: Group, table: Table, hail: Hail): void {
  const rounds = hail.fallen.length;
  const lines = c.members
    .filter((member) => damageSoFar(hail, member))
    .map((member) => `${member.name} took ${damageSoFar(hail, member)} bludgeoning damage.`);
  spendRounds(c, g, table, rounds);
  const title = rounds ? `The hail stops after ${counted(rounds, 'round')}.` : 'The hail passes by.';
  endScene(c, g, table, 'hail.damage', title, lines.length ? lines : ['Nobody was hurt.']);
}

export function hailRound(c: Campaign, g: Group, table: Table, hail: Hail): void {
  const round = `Round ${hail.fallen.length + 1}`;
  const call = { rule: 'hail.damage', roller: 'dm' } as const;
  const exposed = targets(c, g, hail).flatMap(({ who, percent, dice }) =>
    percent && dice ? [{ ...call, who, percent, dice }] : [],
  );
  const chances = table.roll(
    exposed.map((target) => ({
      ...target,
      title: 'Is anyone hit?',
      why: `${round} of the hail.`,
      note: `Hit on ${target.percent} or less`,
      count: 1,
      sides: 100,
      bonus: 0,
    })),
  );
  const hits = chances.filter(({ total, asked }) => total <= asked.percent);
  const misses = chances.filter((chance) => !hits.includes(chance));
  const why = 'Bludgeoning, and never below 0.';
  const blows = table.roll(
    hits.map(({ asked: { who, dice }, record }) => ({
      ...call,
      ...dice,
      who,
      title: 'Hail damage',
      why,
      record,
    })),
  );

  const fallen: Hail['fallen'][number] = {};
  hail.fallen.push(fallen);
  if (misses.length || !hits.length) {
    const who = misses.map(({ asked }) => asked.who);
    table.tell?.({
      kind: 'hazard',
      rule: 'hail.damage',
      who,
      rolls: misses.map(({ asked, record }) => ({
        ...record,
        title: `${asked.who.name}’s luck`,
        named: true,
      })),
      to: 'all',
      text: say`${round}: the hail ${who.length ? say`misses ${who}` : 'can hurt nobody'}.`,
    });
  }
  for (const { asked, total, record } of blows) {
    const damage = (fallen[asked.who.id] = Math.max(0, total));
    table.tell?.({
      kind: 'hazard',
      rule: 'hail.damage',
      who: [asked.who],
      rolls: [asked.record, record],
      to: 'all',
      weight: 'notable',
      ...withFigures(
        asked.who,
        say`${asked.who} is struck by hail${damage ? ` for ${damage} damage` : ', and their armor takes it'}.`,
        say`${asked.who} is struck by hail.`,
      ),
    });
    hurt(c, table, asked.who, damage);
  }
  if (hail.fallen.length >= hail.rounds) endHail(c, g, table, hail);
}
