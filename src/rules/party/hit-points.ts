import type { Campaign } from '../campaign';
import { deathSave } from '../dice/checks';
import { stopClock, type Table } from '../dice/table';
import { clamp } from '../sums';
import { counted } from '../words';
import type { Member } from './schema';
import { abilityModifier } from './abilities';
import { modifierOf } from './members';

export function maxHpOf(c: Campaign, member: Member): number {
  const halved = c.house.ladder === '2014' && member.exhaustion.length >= 4;
  const frozen = member.conLost
    ? (abilityModifier(member.scores.con) - modifierOf(member, 'con')) * member.level
    : 0;
  return Math.max(1, Math.floor((member.maxHp - frozen) / (halved ? 2 : 1)));
}

/** Call it after anything that can lower the maximum. */
export function capHp(c: Campaign, member: Member): void {
  member.hp = Math.min(member.hp, maxHpOf(c, member));
}

export function isDying(member: Member): boolean {
  return !member.away && member.deathSaves?.stable === false;
}

export function die(table: Table, member: Member, how: string): void {
  // The dead leave the hourly rules, and start afresh if they are brought back.
  Object.assign(member, {
    dead: true,
    hp: 0,
    deathSaves: null,
    coldMinutes: 0,
    stormMinutes: 0,
    soaking: null,
  });
  table.tell?.({
    kind: 'health',
    rule: 'health.hit-points',
    who: [member],
    text: `${member.name} dies ${how}.`,
  });
  stopClock(table, `${member.name} is dead.`);
}

export function setHp(c: Campaign, table: Table, member: Member, hp: number): void {
  if (member.dead) return;
  member.hp = clamp(hp, 0, maxHpOf(c, member));
  if (member.hp > 0) member.deathSaves = null;
  else if (!member.deathSaves) {
    member.deathSaves = { successes: 0, failures: 0, stable: false };
    table.tell?.({
      kind: 'health',
      rule: 'health.hit-points',
      who: [member],
      text: `${member.name} is down, at 0 HP.`,
    });
    stopClock(table, `${member.name} is down.`);
  }
}

/** Gives the HP actually regained. */
export function heal(c: Campaign, table: Table, member: Member, hp: number): number {
  const before = member.hp;
  if (hp > 0) setHp(c, table, member, before + hp);
  return member.hp - before;
}

export function hurt(c: Campaign, table: Table, member: Member, damage: number): void {
  if (damage <= 0) return;
  // Someone stable who is hurt again is dying again.
  if (member.deathSaves?.stable) member.deathSaves = null;
  setHp(c, table, member, member.hp - damage);
}

export function stabilise(member: Member): void {
  member.deathSaves = { successes: 0, failures: 0, stable: true };
}

export function rollDeathSaves(c: Campaign, table: Table, dying: readonly Member[]): void {
  const why = 'A natural 1 is two failures, and a natural 20 gives 1 HP.';
  const tests = dying.map((member) =>
    deathSave(c, member, { rule: 'health.hit-points', dc: 10, needs: 'face', why }),
  );
  for (const { asked, face, passed, record } of table.test(tests)) {
    const { who: member } = asked;
    const saves = member.deathSaves ?? { successes: 0, failures: 0, stable: false };
    if (face === 1) saves.failures = Math.min(3, saves.failures + 2);
    else if (passed) saves.successes += 1;
    else saves.failures += 1;

    const tally = `${counted(saves.successes, 'success', 'successes')}, ${counted(saves.failures, 'failure')}`;
    const outcome =
      face === 20
        ? 'rolls a natural 20 and wakes with 1 HP'
        : saves.successes >= 3
          ? 'makes a third death save and is stable'
          : `${passed && face !== 1 ? 'makes' : 'fails'} a death save: ${tally}`;
    table.tell?.({
      kind: 'health',
      rule: 'health.hit-points',
      who: [member],
      rolls: [record],
      text: `${member.name} ${outcome}.`,
    });

    if (face === 20) setHp(c, table, member, 1);
    else if (saves.successes >= 3) stabilise(member);
    else if (saves.failures >= 3) die(table, member, 'after three failed death saves');
  }
}
