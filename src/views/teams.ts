import { carrierOf, carriers } from '../rules/animals/carriers';
import { isDue, minutesRun, tiresByTheBook, tiringRate, whyNoRecovery } from '../rules/animals/fatigue';
import { isAnimal } from '../rules/state/animals';
import type { Campaign } from '../rules/state/campaign';
import type { Member } from '../rules/state/party';
import { HOUR } from '../rules/basics/calendar';
import { dogsRestingSince, whyStuck } from '../rules/play/day/march';
import { partyPace } from '../rules/travel/speed';
import { capitalised, counted, duration, mph, names } from '../rules/basics/words';
import { Rehearsal } from '../rules/play/rehearsal';
import { present, type Badge } from './parts';
import type { Pace, Carrier } from '../rules/state/pace';
import { lostOf, type Group } from '../rules/state/group';
import { flightOf } from '../rules/travel/flight';
import { copyAlone } from '../rules/party/alone';
import { travel } from '../rules/play/day/moves';
import { type Gauge, shortTime, loadGauge, teamDogs, troublesOf, birdStatus } from './carrier-state';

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
