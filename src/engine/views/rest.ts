import { makeCamp } from '../../rules/camp/pitch';
import { SHELTER_NAMES, type Camp } from '../../rules/camp/schema';
import { scratchCopy, type Campaign } from '../../rules/campaign';
import { chanceOfAtLeast } from '../../rules/dice/odds';
import { diceText, type D20Test } from '../../rules/dice/table';
import { boonFor, amountOf } from '../../rules/party/boons';
import { ableMembers, memberById, travellers } from '../../rules/party/members';
import type { Member } from '../../rules/party/schema';
import { couldCountAsShort, isTooSoon, sleep } from '../../rules/rest/long';
import { gainsText, shortfalls } from '../../rules/rest/report';
import { LONG_REST, type RestReport } from '../../rules/rest/schema';
import { overlongWatches, plannedRota, watches } from '../../rules/rest/watch';
import { clockText, HOUR } from '../../rules/time/calendar';
import { conditionsOf, type Spot } from '../../rules/time/conditions';
import { passAllOf } from '../../rules/time/pass-time';
import { minutesUntilBedtime } from '../../rules/travel/day';
import { inTown, whereText } from '../../rules/travel/whereabouts';
import { WEATHER_NAMES } from '../../rules/weather/schema';
import { capitalised, counted, duration, percent, pounds } from '../../rules/words';
import { Rehearsal } from '../rehearsal';
import { chanceToFail, testWhy } from './members';
import { optionsOf, present, type Badge, type Option } from './parts';
import { reportView, shortRestRows, type ReportView, type ShortRestRow } from './rest-report';

/** A long rest played to its end on a scratch copy, with every save passed. */
export interface Night {
  after: Campaign;
  report: RestReport | null;
  tests: D20Test[];
  /** How everyone is placed as it starts. */
  spots: Spot[];
  /** The share of each hour to come for which the fire burns. */
  fire: number[];
}

export function rehearseNight(c: Campaign, eveningMinutes = 0): Night {
  const after = scratchCopy(c);
  makeCamp(after, new Rehearsal());
  passAllOf(after, new Rehearsal(), eveningMinutes, 'camp');
  const table = new Rehearsal();
  const { spots } = conditionsOf(after, 'long-rest');
  const fire = Array<number>(LONG_REST / HOUR).fill(0);
  do {
    const { minutes = 0, fire: before = { minutes: 0 } } = structuredClone(after.rest) ?? {};
    sleep(after, table, HOUR - (minutes % HOUR));
    const hour = Math.floor(minutes / HOUR);
    fire[hour] =
      (fire[hour] ?? 0) + (((after.rest ?? after.lastRest)?.fire.minutes ?? 0) - before.minutes) / HOUR;
  } while (after.rest);
  return { after, report: after.lastRest, tests: table.asked, spots, fire };
}

function harmBadge(test: D20Test, hp: number): Badge | null {
  if (!test.harm) return null;
  const { halved } = test.harm;
  const falls = chanceToFail(test) * chanceOfAtLeast(test.harm, halved ? 2 * hp : hp);
  const text = `${diceText(test.harm)} cold${halved ? ', halved' : ''}${falls > 1e-12 ? `: ${percent(falls)} to fall to 0 HP` : ''}`;
  const explained = testWhy(test);
  explained.lines.push(`They will have ${hp} HP when it lands.`);
  return { text, tone: falls >= 0.1 ? 'bad' : 'warn', why: explained };
}

export function risksOf({ tests, after }: Night, { id }: Member): Badge[] {
  const own = tests.filter((test) => test.who.id === id);
  const night = own.find((test) => test.rule === 'cold.camp');
  const hourly = own.filter((test) => test.rule === 'cold.exposure');
  const [first] = hourly;
  const risks = present<Badge>([
    night && {
      text: `DC ${night.dc}, ${percent(chanceToFail(night))} to fail`,
      tone: 'warn',
      why: testWhy(night),
    },
    night && harmBadge(night, memberById(after, id).hp),
    first && {
      text: `${counted(hourly.length, 'cold save')}, ${percent(chanceToFail(first))} to fail each`,
      tone: 'warn',
      why: testWhy(first),
    },
  ]);
  return risks.length ? risks : [{ text: 'Safe', tone: 'good' }];
}

export interface RestView {
  title: string;
  span: string;
  weather: string;
  inTown: boolean;
  /** Set while a long rest is interrupted. */
  interrupted: { text: string; share: number; couldCountAsShort: boolean } | null;
  minutesLeft: number;
  /** The evening that could be passed first; 0 once it is bedtime. */
  evening: { minutes: number; text: string };
  watches: { member: string | null; name: string; times: string }[];
  watchers: Option[];
  usualRota: boolean;
  /** Null when no fire is planned. */
  fire: number[] | null;
  warnings: Badge[];
  sleepers: {
    id: string;
    name: string;
    sleepsIn: string;
    gains: string[];
    shortfalls: string[];
    risks: Badge[];
  }[];
  rulings: Pick<Camp, 'countsAs' | 'rulings'> | null;
  shortRest: ShortRestRow[];
  report: ReportView | null;
}

function fireWarning(c: Campaign, { report }: Night): string | null {
  const trouble = report?.fire.trouble;
  if (!trouble || trouble.at < c.now) return null;
  const at = clockText(trouble.at);
  if (trouble.kind === 'untended') return `Nobody tends the fire from ${at}.`;
  if (trouble.kind === 'weather') return `The storm beats the fire from ${at}. It needs a tent or better.`;
  const lacking = pounds(Math.ceil(((report.to - trouble.at) / HOUR) * c.camp.fire.poundsAnHour));
  return trouble.at === c.now
    ? `There is no wood. ${lacking} would see the night through.`
    : `The wood runs out at ${at}. ${lacking} more would see the night through.`;
}

function warningsOf(c: Campaign, night: Night): Badge[] {
  const overlong = inTown(c) ? [] : overlongWatches(c);
  return present([
    fireWarning(c, night),
    isTooSoon(c) && 'This is their second long rest in 24 hours.',
    overlong.length > 0 &&
      `Too long on watch: ${overlong.map(([member, minutes]) => `${member.name}, ${duration(minutes)}`).join('; ')}.`,
  ]).map((text) => ({ text, tone: 'warn', icon: 'warning' }));
}

function bedText({ shelter, bedroll }: Spot): string {
  const place = SHELTER_NAMES[shelter].toLowerCase();
  return shelter === 'town' ? 'A bed at the inn' : `${bedroll ? 'Bedroll' : 'No bedroll'}, ${place}`;
}

function watchName(c: Campaign, member: Member | null): string {
  const boon = member && boonFor(c, member, 'shorter-rest');
  return boon
    ? `${member.name} (${boon.name}: rests ${amountOf(boon, 'shorter-rest')} h)`
    : (member?.name ?? 'Nobody');
}

export function restView(c: Campaign): RestView {
  const night = rehearseNight(c);
  const slept = c.rest?.minutes ?? 0;
  const start = c.now - slept;
  const rota = c.rest?.rota ?? plannedRota(c);
  return {
    title: `Long rest ${whereText(c)}`,
    span: `${clockText(c.rest?.from ?? c.now)} to ${clockText(start + LONG_REST)}`,
    weather: night.report ? WEATHER_NAMES[night.report.weather] : '',
    inTown: inTown(c),
    interrupted: c.rest && {
      text: `Interrupted after ${duration(slept)}. ${capitalised(duration(LONG_REST - slept))} to go.`,
      share: slept / LONG_REST,
      couldCountAsShort: couldCountAsShort(c),
    },
    minutesLeft: LONG_REST - slept,
    evening: { minutes: c.rest ? 0 : minutesUntilBedtime(c), text: `Until ${clockText(c.house.bedtime)}` },
    watches: watches(c).map(({ member, from, to }, i) => ({
      member: member ? (rota[i] ?? null) : null,
      name: watchName(c, member),
      times: `${clockText(start + from)} to ${clockText(start + to)}`,
    })),
    watchers: optionsOf(ableMembers(c)),
    usualRota: c.rota === null,
    fire: inTown(c) || c.camp.fire.plan === 'none' ? null : night.fire,
    warnings: warningsOf(c, night),
    sleepers: travellers(c).map((member) => {
      const gains = night.report?.gains.find((one) => one.member === member.id);
      const spot = night.spots.find((one) => one.member.id === member.id);
      return {
        id: member.id,
        name: member.name,
        sleepsIn: spot ? bedText(spot) : '',
        gains: gains ? gainsText(gains) : [],
        shortfalls: gains ? shortfalls(member, gains) : [],
        risks: risksOf(night, member),
      };
    }),
    rulings:
      c.house.coldAsleep.camp && !inTown(c) ? { countsAs: c.camp.countsAs, rulings: c.camp.rulings } : null,
    shortRest: shortRestRows(c),
    report: c.lastRest?.to === c.now && !c.rest ? reportView(c, c.lastRest) : null,
  };
}
