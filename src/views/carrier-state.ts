import { birdsHaveTempers } from '../rules/state/house/models';
import { rideBunched, FORAGING_MINUTES, minutesToTemper, ridesOf } from '../rules/animals/axebeaks';
import {
  carriers,
  isCrowded,
  isStraining,
  isStuck,
  isUnqualified,
  trainingNeeded,
} from '../rules/animals/carriers';
import { isDue, minutesRun, whyNoRecovery } from '../rules/animals/fatigue';
import { isAnimal, type Animal } from '../rules/state/animals';
import { teamOf } from '../rules/animals/stable';
import { dogPounds } from '../rules/state/stat-blocks';
import type { Campaign } from '../rules/state/campaign';
import { gearPounds } from '../rules/gear/load';
import { stockOf } from '../rules/gear/stock';
import type { Member } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { HOUR } from '../rules/basics/calendar';
import { counted, duration, number, pounds, feet } from '../rules/basics/words';
import { present, why, type Badge, type Tone, type Why } from './parts';
import type { Carrier } from '../rules/state/pace';
import type { Group } from '../rules/state/group';
import { measured } from '../rules/basics/amounts';

export interface Gauge {
  text: string;
  share: number;
  tone: Tone;
  why: Why;
}

export function shortTime(minutes: number): string {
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

export function teamDogs(c: Campaign, { of }: Carrier): Animal[] {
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

export function troublesOf(c: Campaign, g: Group, carrier: Carrier): Trouble[] {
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
