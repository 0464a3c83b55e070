import { birdsHaveTempers } from '../rules/state/house/models';
import { rideBunched, FORAGING_MINUTES, minutesToTemper, ridesOf } from '../rules/animals/axebeaks';
import {
  carrierOf,
  carriers,
  isCrowded,
  isStraining,
  isStuck,
  isUnqualified,
  trainingNeeded,
} from '../rules/animals/carriers';
import { isDue, minutesRun, tiresByTheBook, tiringRate, whyNoRecovery } from '../rules/animals/fatigue';
import { isAnimal, type Animal } from '../rules/state/animals';
import { teamOf } from '../rules/animals/stable';
import { dogPounds } from '../rules/state/stat-blocks';
import type { Campaign } from '../rules/state/campaign';
import { gearPounds } from '../rules/gear/load';
import { stockOf } from '../rules/gear/stock';
import type { Member } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { HOUR } from '../rules/basics/calendar';
import { dogsRestingSince, whyStuck } from '../rules/play/day/march';
import { partyPace } from '../rules/travel/speed';
import { capitalised, counted, duration, mph, names, number, pounds, feet } from '../rules/basics/words';
import { Rehearsal } from '../rules/play/rehearsal';
import { present, why, type Badge, type Tone, type Why } from './parts';
import type { Pace, Carrier } from '../rules/state/pace';
import { lostOf, type Group } from '../rules/state/group';
import { flightOf } from '../rules/travel/flight';
import { copyAlone } from '../rules/party/alone';
import { travel } from '../rules/play/day/moves';
import { measured } from '../rules/basics/amounts';

export interface Gauge {
  text: string;
  share: number;
  tone: Tone;
  why: Why;
}

function shortTime(minutes: number): string {
  return minutes < HOUR ? `${minutes} min` : `${number(minutes / HOUR)} h`;
}

const LOAD_RULES = {
  dogsled: 'dogs.load',
  axebeak: 'axebeak.care',
  troika: 'horses.vehicles',
  sledge: 'horses.vehicles',
} as const;

export function loadGauge(c: Campaign, carrier: Carrier): Gauge {
  const { of, pounds: load, limit, most, driver, passengers, ridingDogs, pulling } = carrier;
  const aboard = present<Member>([driver, ...passengers]);
  return {
    text: measured('pounds', [Math.round(load), limit]),
    share: limit ? load / limit : Math.sign(load),
    tone: isStraining(carrier) ? (isStuck(carrier) ? 'bad' : 'warn') : 'good',
    why: why(
      of.kind in LOAD_RULES ? LOAD_RULES[of.kind as keyof typeof LOAD_RULES] : 'horses.care',
      `${of.name} bears ${pounds(load)}`,
      `Cargo: ${pounds(stockOf(c, of.id).pounds)}.`,
      ...aboard.map(
        (member) =>
          `${member.name}: ${pounds(member.bodyPounds)}, and ${pounds(gearPounds(c, member))} of gear.`,
      ),
      ridingDogs.length > 0 && `Riding dogs: ${pounds(sum(ridingDogs, dogPounds))}.`,
      of.kind === 'dogsled' && most > limit
        ? `With ${counted(pulling.length, 'dog')} running it takes ${pounds(limit)} at full speed, and ${pounds(most)} straining.`
        : `It does not move with more than ${pounds(limit)}.`,
    ),
  };
}

function teamDogs(c: Campaign, { of }: Carrier): Animal[] {
  return of.kind === 'dogsled' ? teamOf(c, of) : [];
}

export function runGauge(c: Campaign, g: Group, carrier: Carrier): Gauge {
  const dogs = teamDogs(c, carrier);
  const ran = minutesRun(dogs);
  const { runHours } = c.house.animals;
  const hopeless = ran > 0 && whyNoRecovery(c, g, dogs);
  return {
    text: ran ? `${shortTime(ran)} to rest off` : 'Fresh',
    share: ran / (runHours * HOUR),
    tone: ran > runHours * HOUR ? 'bad' : isDue(c, dogs) ? 'warn' : 'plain',
    why: why(
      'dogs.fatigue',
      `${carrier.of.name}’s team has run ${duration(ran)}`,
      `It is owed ${duration(ran)} of rest.`,
      hopeless && `Rest does nothing for now: they ${hopeless}.`,
    ),
  };
}

/** A row with no room for the detail shows the headline alone. */
interface Trouble {
  headline: string;
  detail?: string;
  tone: Tone;
  why?: Why;
}

function troublesOf(c: Campaign, g: Group, carrier: Carrier): Trouble[] {
  const { of, driver, pulling } = carrier;
  const isVehicle = !isAnimal(of);
  const dogs = teamDogs(c, carrier);
  const hopeless = dogs.length > 0 && whyNoRecovery(c, g, dogs);
  const rule =
    of.kind === 'dogsled' ? 'dogs.team' : of.kind === 'axebeak' ? 'axebeak.care' : 'horses.vehicles';
  const skill = of.kind === 'dogsled' ? 'Animal Handling' : 'land vehicle';
  return present<Trouble>([
    isStuck(carrier) &&
      (pulling.length
        ? { headline: 'Too heavy', detail: 'it cannot move', tone: 'bad' }
        : { headline: isVehicle ? 'Nothing to pull it' : 'Down', tone: 'bad' }),
    !isStuck(carrier) &&
      isStraining(carrier) && { headline: 'Straining', detail: 'half speed', tone: 'warn' },
    isVehicle &&
      pulling.length > 0 &&
      !driver && { headline: 'No driver', detail: 'led at a walk', tone: 'warn' },
    isUnqualified(carrier) && {
      headline: 'Untrained',
      detail: `needs ${skill} ${trainingNeeded(carrier) > 1 ? 'expertise' : 'proficiency'}`,
      tone: 'warn',
      why: why(
        rule,
        `${driver?.name} is not trained for this`,
        'It is a warning, and does not stop them driving.',
        'To change their training, edit them on Party.',
      ),
    },
    isCrowded(carrier) && {
      headline: 'Crowded',
      detail: 'more than it has room for',
      tone: 'warn',
      why: why(
        rule,
        `${of.name} is crowded`,
        'It is only a warning. Weight slows a team; lack of room does not.',
      ),
    },
    !!hopeless && { headline: `They ${hopeless}`, tone: 'bad' },
  ]);
}

export function carrierWarnings(c: Campaign, g: Group, carrier: Carrier): Badge[] {
  return troublesOf(c, g, carrier).map(({ headline, detail, ...badge }) => ({
    ...badge,
    text: detail ? `${headline}: ${detail}` : headline,
    icon: 'warning',
  }));
}

export function birdStatus(c: Campaign, bird: Animal): string {
  if (bird.looseMinutes !== null) return `Loose, fed in ${shortTime(FORAGING_MINUTES - bird.looseMinutes)}`;
  return birdsHaveTempers(c) ? `Next check in ${shortTime(Math.max(1, minutesToTemper(bird)))}` : '';
}

export function birdsTogether(c: Campaign, g: Group): Badge | null {
  if (!birdsHaveTempers(c) || !rideBunched(g, ridesOf(carriers(c, g)))) return null;
  return {
    text: 'The axebeaks will meet every hour',
    tone: 'warn',
    icon: 'warning',
    why: why(
      'axebeak.greeting',
      `Ridden within ${feet(100)}`,
      g.formation === 'roped' ? 'Roped birds cannot spread out.' : 'Spread them out, on Animals.',
    ),
  };
}

export interface TeamsView {
  rows: {
    id: string;
    name: string;
    kind: Carrier['of']['kind'];
    running: number;
    riding: number;
    note: string;
    load: Gauge;
    troubled: boolean;
  }[];
  status: Badge | null;
}

function restStatus(c: Campaign, g: Group, pace: Pace): Badge | null {
  const sleds = pace.carriers.filter(
    ({ carrier }) => carrier.of.kind === 'dogsled' && carrier.pulling.length,
  );
  const isResting = dogsRestingSince(c, g) !== null;
  const due = sleds.filter(({ carrier }) => {
    const dogs = teamDogs(c, carrier);
    return isDue(c, dogs) || (isResting && minutesRun(dogs) > 0);
  });
  if (due.length)
    return {
      text: `Dogs are owed ${shortTime(Math.max(...due.map(({ carrier }) => minutesRun(teamDogs(c, carrier)))))} of rest`,
      tone: 'warn',
    };
  const left = Math.min(
    ...sleds.map(
      (speed) =>
        ((c.house.animals.runHours * HOUR - minutesRun(speed.carrier.pulling)) * 2) /
        tiringRate(c, speed, pace),
    ),
  );
  return left === Infinity ? null : { text: `Dogs rest in ${shortTime(Math.ceil(left))}`, tone: 'plain' };
}

/** Animals that were just added have nobody on them. A team that is led because it is spent is another matter. */
function emptySaddles(c: Campaign, g: Group, { walkers, carriers: borne }: Pace): Badge | null {
  const isIdle = borne.every(({ carrier }) => !carrier.driver && !whyNoRecovery(c, g, teamDogs(c, carrier)));
  return walkers.length && isIdle ? { text: 'Nobody rides', tone: 'warn' } : null;
}

function paceStatus(c: Campaign, g: Group): Badge | null {
  const pace = partyPace(c, g);
  return restStatus(c, g, pace) ?? emptySaddles(c, g, pace);
}

export function teamsView(c: Campaign, g: Group): TeamsView | null {
  const all = carriers(c, g);
  if (!all.length) return null;
  const waiting = g.handling.holdUp?.minutesLeft;
  return {
    rows: all.map((carrier) => {
      const { of, pulling, ridingDogs } = carrier;
      const [trouble] = troublesOf(c, g, carrier);
      const note =
        trouble?.headline ??
        (of.kind === 'axebeak'
          ? birdStatus(c, of)
          : of.kind === 'troika' || of.kind === 'sledge'
            ? counted(pulling.length, 'horse')
            : '');
      return {
        id: of.id,
        name: of.name,
        kind: of.kind,
        running: pulling.length,
        riding: ridingDogs.length,
        note,
        load: loadGauge(c, carrier),
        troubled: !!trouble,
      };
    }),
    status: waiting ? { text: `Held up for ${shortTime(waiting)}`, tone: 'warn' } : paceStatus(c, g),
  };
}

/** What another hour would cost teams that are due their rest; null if none is. */
export function pushingCost(c: Campaign, g: Group): { lines: string[]; rest: string | null } | null {
  const due = carriers(c, g).filter((carrier) => carrier.driver && isDue(c, teamDogs(c, carrier)));
  if (!due.length || lostOf(c, g) || whyStuck(c, g)) return null;
  const [after, afterGroup] = copyAlone(c, g);
  travel(after, afterGroup, new Rehearsal('lucky'), HOUR);
  const lines = due.flatMap((before) => {
    const sled = after.vehicles.find(({ id }) => id === before.of.id);
    if (!sled) return [];
    const now = carrierOf(after, sled);
    const owed = `will be owed ${duration(minutesRun(teamDogs(after, now)))} of rest`;
    const level = Math.max(0, ...now.pulling.map((dog) => dog.exhaustion.length));
    if (tiresByTheBook(c) && level)
      return `${sled.name}: every dog reaches exhaustion ${level}, which lasts until a long rest.`;
    if (now.pulling.length === before.pulling.length) return `${sled.name}’s team ${owed}.`;
    return `${sled.name}: every dog reaches exhaustion ${level}, and one drops out. If it rides, the sled bears ${loadGauge(after, now).text}. The team ${owed}.`;
  });
  const [was, then] = [partyPace(c, g), partyPace(after, afterGroup, partyPace(c, g).terrain)];
  const slower =
    then.mph < was.mph && `${capitalised(was.terrain)} pace falls from ${mph(was.mph)} to ${mph(then.mph)}.`;
  const hopeless = due.filter((carrier) => whyNoRecovery(c, g, teamDogs(c, carrier)));
  return {
    lines: present([
      ...lines,
      slower,
      hopeless.length > 0 &&
        `Rest will not help ${names(hopeless.map(({ of }) => of))} until the dogs are fed and watered.`,
    ]),
    rest: hopeless.length
      ? null
      : duration(Math.max(...due.map((carrier) => minutesRun(teamDogs(c, carrier))))),
  };
}

export function roleOf(c: Campaign, member: Member, navigator?: Member | null): string {
  const { seat } = member;
  const on = seat && [...c.vehicles, ...c.animals].find(({ id }) => id === seat.on);
  if (!on) return member === navigator ? 'navigator' : flightOf(c, member) ? 'flying' : '';
  if (isAnimal(on)) return `on ${on.name}`;
  return seat.driving ? (on.kind === 'dogsled' ? 'musher' : 'driver') : 'passenger';
}
