import { woodHeld } from '../rules/camp/fire';
import type { Camp } from '../rules/state/camp';
import { shelterName } from '../rules/camp/shelter';
import { woodTonight } from '../rules/camp/tonight';
import { scratchCopy, type Campaign } from '../rules/state/campaign';
import { amountOf, boonFor } from '../rules/party/boons';
import { ableMembers, memberById, everyoneWith, longRestsLeft } from '../rules/party/members';
import type { Member, RestPlan } from '../rules/state/party';
import { planOf, plansOpen } from '../rules/rest/limits';
import { couldCountAsShort, isTooSoon } from '../rules/rest/long';
import { gainsText, shortfalls } from '../rules/rest/report';
import { lengthOfRest, sleepLeft, type Gains } from '../rules/state/rest';
import { minutesToWake } from '../rules/party/waking';
import { yetToWake } from '../rules/rest/vigil';
import { overlongWatches, plannedRota, watches } from '../rules/rest/watch';
import { clockText } from '../rules/basics/calendar';
import { inTown, whereText, passageUnderWay } from '../rules/map/whereabouts';
import { WEATHER_NAMES } from '../rules/state/weather';
import { capitalised, duration, pounds } from '../rules/basics/words';
import { animalDeaths } from './harms';
import { rehearseNight, type Bed, type Night } from './night';
import { risksOf } from './night-risks';
import { optionsOf, present, type Badge, type Option } from './parts';
import { storyView, type StoryView } from './story';
import { reportView, shortRestRows, type ReportView, type ShortRestRow } from './rest-report';
import { eveningLeft } from '../rules/camp/bedtime';
import { groupOf, sameGroup, type Group } from '../rules/state/group';
import { castForTheNight } from '../rules/play/party/standing-spells';
import { Rehearsal } from '../rules/play/rehearsal';
import { plays2024 } from '../rules/state/house/models';

interface Sleeper {
  id: string;
  name: string;
  sleepsIn: string;
  /** What they could do with the night; none where the campaign gives no choice. */
  plans: Option<RestPlan>[];
  plan: RestPlan;
  gains: string;
  gainful: boolean;
  shortfalls: string[];
  risks: Badge[];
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
  /** Set while someone at 0 HP is worth waiting for. `until` is null if their hours are not yet rolled. */
  vigil: { until: string | null } | null;
  watches: { member: string | null; name: string; times: string }[];
  watchers: Option[];
  /** Null when no fire is planned. */
  fire: number[] | null;
  warnings: Badge[];
  needsWood: boolean;
  sleepers: Sleeper[];
  rulings: Pick<Camp, 'countsAs' | 'rulings'> | null;
  shortRest: ShortRestRow[];
  story: StoryView | null;
  report: ReportView | null;
}

function fireWarning(c: Campaign, g: Group, { report, bedtime }: Night): string | null {
  const trouble = report?.fire.trouble;
  if (!trouble || trouble.at < c.now) return null;
  const at = clockText(trouble.at);
  if (trouble.kind === 'untended') return `Nobody tends the fire from ${at}.`;
  if (trouble.kind === 'weather') return `The wind beats the fire from ${at}. It needs more shelter.`;
  const lacking = pounds(Math.ceil(Math.max(1, woodTonight(c, g, bedtime - c.now) - woodHeld(c, g))));
  return trouble.at === c.now
    ? `There is no wood. ${lacking} would see the night through.`
    : `The wood runs out at ${at}. ${lacking} more would see the night through.`;
}

/** Those that end before the rest does, once standing orders have been cast. */
function boonsEnding(actual: Campaign, actualGroup: Group): string[] {
  const c = scratchCopy(actual);
  const g = sameGroup(c, actualGroup);
  if (!g.rest) castForTheNight(c, g, new Rehearsal());
  const ending = c.boons.flatMap(({ name, endsAt }) =>
    endsAt !== null && endsAt < c.now + sleepLeft(g.rest)
      ? `${name} ends at ${clockText(endsAt)}, before the rest does.`
      : [],
  );
  return [...new Set(ending)];
}

function warningsOf(c: Campaign, g: Group, night: Night): Badge[] {
  const overlong = inTown(c, g) ? [] : overlongWatches(c, g);
  return present([
    animalDeaths(c, g, night.after),
    fireWarning(c, g, night),
    ...boonsEnding(c, g),
    isTooSoon(c, g) &&
      (plays2024(c)
        ? 'It is not yet 16 hours since their last long rest.'
        : 'This is their second long rest in 24 hours.'),
    overlong.length > 0 &&
      `Too long on watch: ${overlong.map(([member, minutes]) => `${member.name}, ${duration(minutes)}`).join('; ')}. Whether that spoils the rest is your call.`,
  ]).map((text) => ({ text, tone: 'warn', icon: 'warning' }));
}

function bedText(g: Group, beds: readonly Bed[]): string {
  const last = beds.at(-1);
  if (!last) return '';
  if (last.shelter === 'town') return 'A bed at the inn';
  const places = beds.map(
    (bed) =>
      shelterName(g, bed.shelter).toLowerCase() + (bed === last ? '' : ` until ${clockText(bed.until)}`),
  );
  return `${last.bedroll ? 'Bedroll' : 'No bedroll'}, ${places.join(', then ')}`;
}

function watchName(c: Campaign, member: Member | null): string {
  const boon = member && boonFor(c, member, 'shorter-rest');
  return boon
    ? `${member.name} (${boon.name}: rests ${amountOf(boon, 'shorter-rest')} h)`
    : (member?.name ?? 'Nobody');
}

/** From how they are now to how they wake, so that what the night takes is set against what the rest gives. */
function netGains(gains: Gains, was: Member, woken: Member): Gains {
  return {
    ...gains,
    hp: woken.hp - was.hp,
    con: was.conLost - woken.conLost,
    exhaustionBefore: was.exhaustion.length,
    exhaustionAfter: woken.exhaustion.length,
  };
}

/** None where the campaign gives no choice. */
export function planOptions(c: Campaign, member: Member): Option<RestPlan>[] {
  const open = plansOpen(c, member);
  const labels = {
    spend: open.includes('sleep') ? `Spend 1 of ${longRestsLeft(member)}` : 'Rest',
    comfort: 'Seek comfort',
    sleep: longRestsLeft(member) ? 'Just sleep' : 'Sleep: none left',
  };
  const isOffered = open.length > 1 || planOf(c, member) === 'sleep';
  return isOffered ? open.map((value) => ({ value, label: labels[value] })) : [];
}

function sleeperOf(c: Campaign, night: Night, member: Member): Sleeper {
  const g = groupOf(c, member);
  const gains = night.report?.gains.find((one) => one.member === member.id);
  const woken = memberById(night.after, member.id);
  const wasDown = g.rest ? g.rest.down.includes(member.id) : !member.hp;
  const gained = gains ? gainsText(netGains(gains, member, woken)).join(', ') : '';
  return {
    id: member.id,
    name: member.name,
    sleepsIn: bedText(g, night.beds.get(member.id) ?? []),
    plans: planOptions(c, member),
    plan: planOf(c, member),
    gains: gained
      ? capitalised(
          `${gains?.plan === 'comfort' ? 'with luck, ' : ''}${gained}${wasDown ? ' on coming round' : ''}`,
        )
      : wasDown || (gains?.plan !== 'spend' && gains?.plan !== 'comfort')
        ? 'Nothing'
        : 'Nothing to regain',
    gainful: !!gained,
    shortfalls: present([
      wasDown && !woken.dead && 'A rest begun at 0 HP gives nothing.',
      ...(gains ? shortfalls(gains) : []),
    ]),
    risks: risksOf(c, night, member),
  };
}

function vigilOf(c: Campaign, g: Group): RestView['vigil'] {
  const down = yetToWake(c, g);
  if (!down.length) return null;
  const minutes = Math.max(...down.map((member) => minutesToWake(member) ?? Infinity));
  return { until: minutes < Infinity ? `Until ${clockText(c.now + minutes)}` : null };
}

export function restView(c: Campaign, g: Group): RestView {
  const night = rehearseNight(c, g, 'now');
  const slept = g.rest?.minutes ?? 0;
  const start = c.now - slept;
  const rota = g.rest?.rota ?? plannedRota(c, g);
  return {
    title: `Long rest ${whereText(c, g)}`,
    span: `${clockText(g.rest?.from ?? c.now)} to ${clockText(c.now + sleepLeft(g.rest))}`,
    weather: night.report ? WEATHER_NAMES[night.report.weather] : '',
    inTown: inTown(c, g),
    interrupted: g.rest && {
      text: `Interrupted after ${duration(slept)}. ${capitalised(duration(sleepLeft(g.rest)))} to go.`,
      share: slept / lengthOfRest(g.rest),
      couldCountAsShort: couldCountAsShort(g),
    },
    minutesLeft: sleepLeft(g.rest),
    evening: { minutes: eveningLeft(c, g), text: `Until ${clockText(c.house.bedtime)}` },
    vigil: vigilOf(c, g),
    watches: watches(c, g).map(({ member, from, to }, i) => ({
      member: member ? (rota[i] ?? null) : null,
      name: watchName(c, member),
      times: `${clockText(start + from)} to ${clockText(start + to)}`,
    })),
    watchers: optionsOf(ableMembers(c, g)),
    fire: !night.fire.some(Boolean) && !night.report?.fire.trouble ? null : night.fire,
    warnings: warningsOf(c, g, night),
    needsWood: !passageUnderWay(g) && night.report?.fire.trouble?.kind === 'no-wood',
    sleepers: everyoneWith(c, g).map((member) => sleeperOf(c, night, member)),
    rulings:
      c.house.coldAsleep.camp && !inTown(c, g)
        ? { countsAs: g.camp.countsAs, rulings: g.camp.rulings }
        : null,
    shortRest: shortRestRows(c, g),
    story: storyView(c, g),
    report: g.lastRest?.to === c.now && !g.rest ? reportView(c, g, g.lastRest) : null,
  };
}
