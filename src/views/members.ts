import { shelterName } from '../rules/camp/shelter';
import type { Campaign } from '../rules/state/campaign';
import { exposureApplies, exposureSave, protectionOf, whyExposed } from '../rules/cold/exposure';
import { daysHungry, daysOfGrace, hungerShare } from '../rules/food/hunger';
import { burdenOf, carryingBoon, gearPounds } from '../rules/gear/load';
import { boonFor, coldBoon } from '../rules/party/boons';
import { DANGEROUS, exhaustionEffects } from '../rules/party/exhaustion';
import { maxHpOf } from '../rules/party/hit-points';
import { scoreOf, isFrozen } from '../rules/party/members';
import type { Cause, Member } from '../rules/state/party';
import { minutesToWake } from '../rules/party/waking';
import { clockText, HOUR } from '../rules/basics/calendar';
import { capitalised, counted, duration, listed, names, pounds, feet } from '../rules/basics/words';
import { present, why, type Badge, type Tone, type Why } from './parts';
import { isWet } from '../rules/cold/wet';
import { counterRow, type CounterRow } from './counters';
import type { Conditions, Spot } from '../rules/state/conditions';
import { DYING_AT } from '../rules/state/hazards/challenge';
import { groupOf } from '../rules/state/group';
import { placeById } from '../rules/map/whereabouts';
import { conditionsFor } from './conditions';
import { testWhy } from './odds';

export interface MemberRow {
  id: string;
  name: string;
  role: string;
  hp: number;
  maxHp: number;
  hpTone: Tone;
  exhaustion: number;
  exhaustionTone: Tone;
  /** The levels' causes and effects. */
  exhaustionText: string;
  counters: CounterRow;
  badges: Badge[];
  /** A body that the party still has with it. */
  canBePutDown: boolean;
}

export function coldBadge(c: Campaign, spot: Spot, { activity }: Conditions): Badge | null {
  if (!exposureApplies(c, activity)) return null;
  const { member } = spot;
  const safe = (text: string, icon: Badge['icon'], reason: string): Badge => ({
    text,
    icon,
    tone: 'good',
    why: why('cold.exposure', `${member.name} needs no save`, reason),
  });
  const boon = coldBoon(c, member);
  const protection = protectionOf(c, spot);
  if (protection === 'indoors')
    return safe(
      shelterName(groupOf(c, member), spot.shelter),
      'shelter',
      'They are out of the cold altogether.',
    );
  if (boon)
    return safe(
      boonFor(c, member, 'cold-immunity') ? 'Immune to cold' : 'Resists cold',
      'shield',
      `From ${boon.name}.`,
    );
  if (protection === 'dressed') return safe('Dressed', 'dressed', 'They are in dry warm clothing.');
  if (protection === 'bedded')
    return safe('In a bedroll', 'shelter', 'They lie in a winter bedroll, under cover or by the fire.');
  const test = exposureSave(c, spot);
  const explained = testWhy(test);
  explained.lines.push(`The next is in ${duration(HOUR - member.coldMinutes)}.`);
  return {
    text: `${whyExposed(c, spot)}: DC ${test.dc} save each hour`,
    tone: 'warn',
    icon: isWet(member) ? 'wet' : 'cold',
    why: explained,
  };
}

function hungerBadge(c: Campaign, member: Member): Badge | null {
  if (!daysHungry(c, member)) return null;
  const days = counted(member.daysWithoutFood, 'day');
  const share = hungerShare(c, member.daysWithoutFood);
  const lines = [
    share > 0 && `Rests heal ${share}% less.`,
    `Each whole day past ${daysOfGrace(c, member)} is a level of exhaustion.`,
  ];
  return {
    text: `Hungry ${days}`,
    tone: 'warn',
    icon: 'food',
    why: why('food.hunger', `${member.name}: ${days} without food`, ...lines),
  };
}

export function loadWhy(c: Campaign, member: Member): Why {
  const { pounds: load, capacity, carrying, over, feetLost, heavy } = burdenOf(c, member);
  const boon = carryingBoon(c, member);
  return why(
    'gear.load',
    `${member.name} carries ${pounds(load)}`,
    `Their own gear is ${pounds(gearPounds(c, member))}.`,
    carrying.length > 0 && `They also carry ${names(carrying)}, body and pack.`,
    `The limit is ${pounds(capacity)}: STR ${member.scores.str} × ${pounds(15)}${boon ? `, multiplied by ${boon.name}` : ''}.`,
    over
      ? `Over it, their speed is ${feet(5)}.`
      : feetLost > 0 &&
          `Encumbered: ${feet(feetLost)} slower${heavy ? ', with disadvantage on STR, DEX and CON rolls' : ''}.`,
  );
}

function loadBadge(c: Campaign, member: Member): Badge | null {
  const { over, feetLost, carrying } = burdenOf(c, member);
  // A rider's pack slows whatever they ride, which has its own warnings.
  if (!carrying.length && (member.seat || (!over && !feetLost))) return null;
  return {
    text: carrying.length ? `Carrying ${names(carrying)}` : over ? 'Overloaded' : 'Encumbered',
    tone: over ? 'bad' : 'warn',
    icon: 'load',
    why: loadWhy(c, member),
  };
}

export function frozenBadge(c: Campaign, member: Member): Badge | null {
  const frozen = isFrozen(c, member);
  if (!frozen && !member.conLost) return null;
  const con = member.conLost > 0 && `CON ${scoreOf(member, 'con')} of ${member.scores.con}`;
  const explained = why(
    'cold.warmth-zero',
    `${member.name} ${frozen ? 'has no warmth left' : 'is frostbitten'}`,
    frozen && 'Half speed, and disadvantage on STR, DEX and CON checks.',
    con && `${con}.`,
  );
  return {
    text: present([frozen && 'Freezing', con]).join(', '),
    tone: frozen ? 'bad' : 'warn',
    icon: 'cold',
    why: explained,
  };
}

export function stateBadge(c: Campaign, member: Member): Badge | null {
  if (member.dead)
    return {
      text: 'Dead',
      tone: 'bad',
      icon: 'down',
      why: why(
        'gear.load',
        `${member.name} is dead`,
        'The body is carried until it is put down, on Travel or Party.',
      ),
    };
  const { scene } = groupOf(c, member).hazards;
  // The challenge keeps its dying stable on the sheet.
  if (member.deathSaves?.stable && scene?.kind === 'challenge' && scene.failures >= DYING_AT)
    return {
      text: 'Dying',
      tone: 'bad',
      icon: 'down',
      why: why(
        'challenge.failures',
        `${member.name} is dying of the winter`,
        `Each further failure brings a death save, until fewer than ${DYING_AT} failures are left.`,
      ),
    };
  const wakesIn = minutesToWake(member);
  if (member.deathSaves)
    return {
      text: member.deathSaves.stable ? 'Down, stable' : 'Dying',
      tone: 'bad',
      icon: 'down',
      why: why(
        'health.hit-points',
        `${member.name} is at 0 HP`,
        wakesIn !== null && `Left alone, they come round at ${clockText(c.now + wakesIn)}.`,
        'Tap their hit points to heal them.',
        !member.deathSaves.stable &&
          'The red Dying card stabilises them. No long step starts until this is settled.',
      ),
    };
  return groupOf(c, member).search ? { text: 'Separated', tone: 'bad', icon: 'lost' } : null;
}

const FROM: Record<Cause, string> = {
  cold: 'from the cold',
  water: 'from frigid water',
  burial: 'from burial in snow',
  march: 'from a forced march',
  hunger: 'from hunger',
  thirst: 'from thirst',
  comfort: 'from seeking comfort',
  foraging: 'from foraging',
  other: 'set by hand',
};

export function exhaustionText(c: Campaign, { exhaustion }: Member): string {
  const causes = [...new Set(exhaustion)].map(
    (cause) => `${exhaustion.filter((level) => level === cause).length} ${FROM[cause]}`,
  );
  return exhaustion.length
    ? `${capitalised(listed(exhaustionEffects(c, exhaustion.length)))} (${causes.join(', ')}).`
    : '';
}

function awayBadges(c: Campaign, { dead, liesAt }: Member): Badge[] {
  const where: Badge = {
    text: dead && liesAt ? `Lies at ${placeById(c, liesAt).name}` : 'Absent',
    tone: 'plain',
  };
  return dead ? [{ text: 'Dead', tone: 'bad', icon: 'down' }, where] : [where];
}

export function memberRow(c: Campaign, member: Member, ofParty: Conditions, role = ''): MemberRow {
  const conditions = conditionsFor(c, member, ofParty);
  const spot = conditions.spots.find((one) => one.member === member);
  const cold = spot && coldBadge(c, spot, conditions);
  const wet: Badge | null =
    isWet(member) && cold?.icon !== 'wet'
      ? {
          text: 'Wet',
          tone: 'plain',
          icon: 'wet',
          why: why(
            'cold.exposure',
            `${member.name} is wet`,
            member.soaking && 'They have still to warm up.',
            member.wetMinutes > 0 && `Dry after ${duration(member.wetMinutes)} by a fire or indoors.`,
          ),
        }
      : null;
  const maxHp = maxHpOf(c, member);
  const share = member.hp / maxHp;
  return {
    id: member.id,
    name: member.name,
    role,
    hp: member.hp,
    maxHp,
    hpTone: share > 0.55 ? 'good' : share > 0.25 ? 'warn' : 'bad',
    exhaustion: member.exhaustion.length,
    exhaustionTone: member.exhaustion.length >= DANGEROUS ? 'bad' : 'warn',
    exhaustionText: exhaustionText(c, member),
    counters: counterRow(c, member, conditions),
    canBePutDown: member.dead && !member.away,
    badges: member.away
      ? awayBadges(c, member)
      : present([
          stateBadge(c, member),
          cold,
          spot && wet,
          spot && frozenBadge(c, member),
          spot && hungerBadge(c, member),
          spot && loadBadge(c, member),
        ]),
  };
}
