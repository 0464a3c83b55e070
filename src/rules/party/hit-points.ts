import type { Campaign } from '../state/campaign';
import { clamp } from '../basics/sums';
import { counted } from '../basics/words';
import type { Member } from '../state/party';
import { abilityModifier } from '../basics/abilities';
import { modifierOf } from './members';
import { stopClock, type Table } from '../state/table';
import { type Words, say } from '../basics/sentences';
import type { Happening } from '../basics/journal';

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

/** What every entry of going down, dying and pulling through has. */
export function lifeNews(member: Member): Pick<Happening, 'kind' | 'rule' | 'who' | 'to'> {
  return { kind: 'health', rule: 'health.hit-points', who: [member], to: 'all' };
}

export function die(table: Table, member: Member, how: Words): void {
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
    ...lifeNews(member),
    weight: 'turning',
    text: say`${member} dies ${how}.`,
  });
  stopClock(table, 'danger', `${member.name} is dead.`);
}

export function setHp(c: Campaign, table: Table, member: Member, hp: number): void {
  if (member.dead) return;
  member.hp = clamp(hp, 0, maxHpOf(c, member));
  if (member.hp > 0) member.deathSaves = null;
  else if (!member.deathSaves) {
    member.deathSaves = { successes: 0, failures: 0, stable: false };
    table.tell?.({
      ...lifeNews(member),
      weight: 'turning',
      beat: { plight: 'down' },
      text: say`${member} is down, at 0 HP.`,
    });
    stopClock(table, 'danger', `${member.name} is down.`);
  }
}

/** Gives the HP actually regained. */
export function heal(c: Campaign, table: Table, member: Member, hp: number): number {
  const before = member.hp;
  if (hp > 0) setHp(c, table, member, before + hp);
  return member.hp - before;
}

export function deathSaveTally(saves: Member['deathSaves']): string {
  return `${counted(saves?.successes ?? 0, 'success', 'successes')}, ${counted(saves?.failures ?? 0, 'failure')}`;
}

export function dieOfFailedSaves(table: Table, member: Member): void {
  if (member.deathSaves?.failures === 3) die(table, member, 'after three failed death saves');
}

function hurtWhileDown(
  table: Table,
  member: Member,
  { successes, failures, stable }: NonNullable<Member['deathSaves']>,
): void {
  member.deathSaves = { successes, failures: Math.min(3, failures + 1), stable: false };
  const news = say`${member} is hurt at 0 HP, ${stable ? 'is dying again, ' : ''}and fails a death save`;
  table.tell?.({
    ...lifeNews(member),
    weight: 'notable',
    text: say`${news}: ${deathSaveTally(member.deathSaves)}.`,
  });
  dieOfFailedSaves(table, member);
  if (!member.dead) stopClock(table, 'danger', `${member.name} is dying.`);
}

export function hurt(c: Campaign, table: Table, member: Member, damage: number): void {
  if (damage <= 0) return;
  if (member.deathSaves) hurtWhileDown(table, member, member.deathSaves);
  else setHp(c, table, member, member.hp - damage);
}

export function stabilise(member: Member): void {
  member.deathSaves = { successes: 0, failures: 0, stable: true };
}
