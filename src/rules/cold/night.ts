import type { Campaign } from '../state/campaign';
import { save, type MemberTest } from '../checks/checks';
import { diceText, type Dice, type DiceRoll } from '../basics/dice/rolls';
import { holds } from '../gear/stock';
import type { RollRecord } from '../basics/journal';
import { boonFor, coldBoon } from '../party/boons';
import { hurt } from '../party/hit-points';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import type { MemberRest, Rest } from '../state/rest';
import { best, clamp } from '../basics/sums';
import { HOUR } from '../basics/calendar';
import { sleptThroughTwilight } from '../weather/light';
import { terrainHere } from '../map/whereabouts';
import { isSevere, WEATHER_NAMES, WEATHERS, type Weather } from '../state/weather';
import { signed } from '../basics/words';
import { isWarmlyDressed, isWet } from './wet';
import type { Table } from '../state/table';
import { isSnug, type Berth } from '../state/conditions';
import { groupOf, type Group } from '../state/group';
import { say } from '../basics/sentences';
import { withFigures } from '../party/figures';

const HARSHEST_FIRST = WEATHERS.toReversed();

export const PREPAREDNESS = ['unprepared', 'clothed', 'warmed'] as const;
const PREPAREDNESS_NAMES = ['unprepared', 'warm clothing', 'clothing and campfire'];

/** The weather that covered most of the rest, the harsher on a tie. */
export function weatherOfRest(rest: Rest): Weather {
  return best(HARSHEST_FIRST, (weather) => rest.weatherMinutes[weather] ?? 0) ?? 'calm';
}

function preparedness(c: Campaign, member: Member, night: MemberRest): number {
  const wrapped = night.bedroll || isWarmlyDressed(c, member);
  const row =
    (wrapped && night.byFire) || (night.bedroll && night.covered) ? 2 : wrapped || night.byFire ? 1 : 0;
  return clamp(row + (groupOf(c, member).camp.rulings[member.id]?.rows ?? 0), 0, 2);
}

interface Threat {
  dc: number;
  damage: Dice;
  why: string;
}

/** What keeps a sleeper safe from `cold.exposure` also spares them this save, unless the DM has ruled against them. */
function canBeSpared(c: Campaign, member: Member): boolean {
  return c.house.shelterSparesNight && (groupOf(c, member).camp.rulings[member.id]?.rows ?? 0) >= 0;
}

/** Whether a fire would spare a sleeper the night's save, or lower it. */
export function fireEasesTheNight(c: Campaign, berth: Berth): boolean {
  if (!c.house.coldAsleep.camp || isSnug(berth)) return false;
  const { member } = berth;
  return !(canBeSpared(c, member) ? coldBoon(c, member) : boonFor(c, member, 'cold-immunity'));
}

function threatTo(c: Campaign, rest: Rest, member: Member): Threat | null {
  const g = groupOf(c, member);
  const night = rest.members[member.id];
  const hours = Math.floor((night?.outdoorMinutes ?? 0) / HOUR);
  if (!night || !hours) return null;
  if (night.bedroll && (night.covered || night.byFire) && canBeSpared(c, member)) return null;

  const mountain = terrainHere(c, g) === 'mountain';
  const ground = c.house.nightCold[mountain ? 'mountain' : 'tundra'];
  const period =
    g.camp.countsAs ?? (sleptThroughTwilight(c, rest.from, rest.twilightMinutes) ? 'day' : 'night');
  const row = preparedness(c, member, night);
  const cell = ground[period][PREPAREDNESS[row] ?? 'unprepared'];
  if (!cell) return null;

  const weather = weatherOfRest(rest);
  const wind =
    weather === 'calm'
      ? { dc: 0, dice: 0 }
      : ground.wind[isSevere(weather) ? 'blizzard' : (weather as 'blowing' | 'howling')];
  const shift = g.camp.rulings[member.id]?.dc ?? 0;
  const count = cell.dice * hours + wind.dice * (c.house.weatherDiceEachHour ? hours : 1);
  const why = [
    `${mountain ? 'Mountainside' : 'Tundra'} ${period}`,
    `${PREPAREDNESS_NAMES[row]} (${cell.dc})`,
    wind.dc && `${WEATHER_NAMES[weather].toLowerCase()} (${signed(wind.dc)})`,
    shift && `the DM’s ruling (${signed(shift)})`,
  ];
  return {
    dc: cell.dc + wind.dc + shift,
    damage: { count, sides: ground.die, bonus: cell.flat * hours },
    why: why.filter(Boolean).join(', '),
  };
}

function nightSave(c: Campaign, table: Table, rest: Rest, member: Member): MemberTest | null {
  const threat = threatTo(c, rest, member);
  if (!threat) return null;
  const resistance = coldBoon(c, member);
  const proof = canBeSpared(c, member) ? resistance : boonFor(c, member, 'cold-immunity');
  if (proof) {
    table.tell?.({
      kind: 'cold',
      rule: 'cold.camp',
      who: [member],
      to: 'all',
      text: say`${member} sleeps untouched by the cold, thanks to ${proof}.`,
    });
    return null;
  }
  const wet = isWet(member) && holds(c, member, 'warm-clothing');
  return save(c, member, 'con', {
    rule: 'cold.camp',
    dc: threat.dc,
    why: `${threat.why}. Failure: ${diceText(threat.damage)} cold.`,
    note: resistance ? `${resistance.name}: half damage` : wet ? 'Wet clothing' : undefined,
    harm: { ...threat.damage, halved: !!resistance },
  });
}

/** One save each for the hours of a long rest spent outdoors. Gives the damage that each member who had to save took. */
export function faceTheNight(c: Campaign, g: Group, table: Table, rest: Rest): Map<Member, number> {
  const taken = new Map<Member, number>();
  if (!c.house.coldAsleep.camp) return taken;

  const failures: (DiceRoll & { who: Member; halved: boolean; save: RollRecord })[] = [];
  const saves = travellers(c, g)
    .map((member) => nightSave(c, table, rest, member))
    .filter((test) => test !== null);
  for (const { asked, passed, record } of table.test(saves)) {
    const { who, why, note, harm } = asked;
    taken.set(who, 0);
    if (!passed && harm)
      failures.push({
        count: harm.count,
        sides: harm.sides,
        bonus: harm.bonus,
        halved: harm.halved,
        rule: 'cold.camp',
        who,
        roller: 'dm',
        title: 'Cold damage',
        why,
        note,
        save: record,
      });
    else
      table.tell?.({
        kind: 'cold',
        rule: 'cold.camp',
        who: [who],
        rolls: [record],
        details: [why],
        to: 'all',
        text: say`${who} comes through the night’s cold unharmed.`,
      });
  }
  for (const { asked, total, record } of table.roll(failures)) {
    const { who, why, halved, note } = asked;
    const damage = halved ? Math.floor(total / 2) : total;
    table.tell?.({
      kind: 'cold',
      rule: 'cold.camp',
      who: [who],
      rolls: [asked.save, record],
      to: 'all',
      weight: 'notable',
      beat: { plight: 'chilled' },
      ...withFigures(
        who,
        say`${who} is frozen in their sleep and takes ${damage} cold damage.`,
        say`${who} is frozen in their sleep.`,
        halved ? [why, `${note}.`] : [why],
      ),
    });
    taken.set(who, damage);
    table.harmed?.(who, 'night', damage);
    hurt(c, table, who, damage);
  }
  return taken;
}
