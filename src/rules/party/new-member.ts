import { newId, type Campaign } from '../state/campaign';
import { LIMITS } from '../basics/fields';
import { NO_COINS } from '../state/gear';
import { abilityModifier } from '../basics/abilities';
import { WARMTH_POINT, type Member, type Sheet } from '../state/party';
import { checkRoom } from '../basics/refusal';
import { packLimit, ownWarmth } from './members';
import { type Group, groupCalled, groupOf } from '../state/group';
import type { Table } from '../state/table';
import { say } from '../basics/sentences';

/** The full die at 1st level, and its average, rounded up, at each level after. */
export function usualHp(level: number, hitDie: number, con: number): number {
  const modifier = abilityModifier(con);
  return Math.max(1, hitDie + modifier) + (level - 1) * Math.max(1, hitDie / 2 + 1 + modifier);
}

export type NewSheet = Partial<Sheet> & { name: string; hitDie?: Sheet['hitDice'][number]['sides'] };

/** Only the name is required; the rest starts as an ordinary adventurer's. */
export function fillSheet({ hitDie = 8, ...given }: NewSheet): Sheet {
  const { level = 1, scores = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 } } = given;
  const known = Object.fromEntries(Object.entries<unknown>(given).filter(([, value]) => value !== undefined));
  return {
    name: given.name,
    level,
    scores,
    maxHp: usualHp(level, hitDie, scores.con),
    hitDice: [{ sides: hitDie, total: level, spent: 0 }],
    speedFeet: 30,
    flyFeet: 0,
    bodyPounds: 160,
    ac: 10 + abilityModifier(scores.dex),
    armor: 'none',
    shield: false,
    saves: {},
    skills: {},
    slots: [],
    pactSlots: null,
    spells: [],
    coins: { ...NO_COINS },
    flaws: '',
    bonds: '',
    comfort: '',
    companion: '',
    good: false,
    notes: '',
    wageCp: null,
    ...known,
  };
}

export function addMember(c: Campaign, g: Group, given: NewSheet): Member {
  checkRoom(c.members, LIMITS.members, 'members');
  const sheet = fillSheet(given);
  const member: Member = {
    id: newId(c, 'member'),
    group: g.id,
    ...sheet,
    away: false,
    absentFrom: null,
    wagesOwedCp: 0,
    liesAt: null,
    hp: sheet.maxHp,
    dead: false,
    deathSaves: null,
    exhaustion: [],
    ration: 'full',
    daysWithoutFood: 0,
    daysWithoutWater: 0,
    wetMinutes: 0,
    coldMinutes: 0,
    marchMinutes: 0,
    sleepsIn: null,
    carriedBy: null,
    seat: null,
    landVehicles: 0,
    soaking: null,
    warmth: ownWarmth(sheet.scores.con) * WARMTH_POINT,
    frostbite: 0,
    conLost: 0,
    stormMinutes: 0,
    job: 'nothing',
    jobMinutes: 0,
    survivalDie: 10,
    foragedOn: null,
    packUses: packLimit(sheet),
    longRestsSpent: 0,
    shortRestsSpent: 0,
    restPlan: null,
    comfortCutOff: false,
    lastComplication: null,
  };
  c.members.push(member);
  return member;
}

export function tellJoined(c: Campaign, table: Table, member: Member, details: string[] = []): void {
  const [who, text] = [[member], say`${member} joins ${groupCalled(c, groupOf(c, member))}.`];
  table.tell?.({
    kind: 'party',
    who,
    details,
    to: 'all',
    weight: 'notable',
    beat: { plight: 'joined' },
    text,
  });
}
