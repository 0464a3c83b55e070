import { birdsHaveTempers } from '../rules/state/house/models';
import { ridesOf } from '../rules/animals/axebeaks';
import { carriers } from '../rules/animals/carriers';
import { animalMaxHp } from '../rules/animals/health';
import { isAnimal, type Animal, type Breed, type Vehicle } from '../rules/state/animals';
import { carrierSpeed, isFullTroika } from '../rules/animals/speed';
import { isHorse, STAT_BLOCKS, VEHICLES } from '../rules/state/stat-blocks';
import type { Campaign } from '../rules/state/campaign';
import type { Member } from '../rules/state/party';
import { partyPace } from '../rules/travel/speed';
import { placeById, terrainAhead } from '../rules/map/whereabouts';
import { counted, mph, pounds } from '../rules/basics/words';
import { extraSeat, feedWanted, type ExtraSeat, type FeedWanted } from './animal-needs';
import { holderOptions, itemViews, type ItemView } from './gear';
import { present, why, type Badge, type Option } from './parts';
import { paceView } from './pace';
import { feedStores, type Store } from './stores';
import type { Carrier } from '../rules/state/pace';
import { isMount, isOnTrip, belongingTo, membersPresent } from '../rules/party/roster';
import { groupOf, type Group } from '../rules/state/group';
import { flightOf } from '../rules/travel/flight';
import { measured } from '../rules/basics/amounts';
import { birdStatus, birdsTogether, carrierWarnings, loadGauge, runGauge, type Gauge } from './carrier-state';

export interface AnimalChip {
  id: string;
  name: string;
  kind: Breed;
  state: 'running' | 'riding' | 'lost' | 'dead' | 'idle';
  /** Exhaustion, wounds or hunger, in a few words. */
  ailment: string;
}

export interface SeatView {
  role: string;
  driving: boolean;
  member: { id: string; name: string } | null;
}

export interface CarrierView {
  id: string;
  name: string;
  kind: Carrier['of']['kind'];
  secondBench: boolean;
  summary: string;
  team: AnimalChip[];
  seats: SeatView[];
  gauges: (Gauge & { name: string })[];
  badges: Badge[];
  cargo: ItemView[];
  moreCargo: number;
}

export interface AnimalsView {
  pace: ReturnType<typeof paceView>;
  stores: Store[];
  carriers: CarrierView[];
  walkers: { id: string; name: string; flies: boolean }[];
  extraSeat: ExtraSeat | null;
  feedWanted: FeedWanted[];
  others: { title: string; animals: AnimalChip[]; vehicles: string[] }[];
  handling: { shareFreshFood: boolean; spreadOut: boolean | null; canMeet: boolean; warning: Badge | null };
  dogsAreOwedRest: boolean;
  birdsHaveTempers: boolean;
  destinations: Option[];
}

const CARGO_SHOWN = 6;

function chipOf(c: Campaign, animal: Animal, running: boolean): AnimalChip {
  const { id, name, kind, dead, lost, hitchedTo, exhaustion, hp, daysWithoutFood } = animal;
  const state = dead
    ? 'dead'
    : lost
      ? 'lost'
      : running
        ? 'running'
        : hitchedTo && kind === 'dog' && animal.leftAt === null
          ? 'riding'
          : 'idle';
  const ailments = [
    exhaustion.length > 0 && `exhaustion ${exhaustion.length}`,
    hp < animalMaxHp(c, animal) && `${hp} HP`,
    daysWithoutFood > 0 && 'hungry',
  ];
  return { id, name, kind, state, ailment: dead ? '' : present(ailments).join(', ') };
}

export function seatsOf(c: Campaign, { of, seats }: Carrier): SeatView[] {
  const aboard = c.members.filter((member) => member.seat?.on === of.id);
  const sitter = (member: Member | undefined): SeatView['member'] =>
    member ? { id: member.id, name: member.name } : null;
  const passengers = aboard.filter((member) => !member.seat?.driving);
  const role = of.kind === 'dogsled' ? 'Musher' : isAnimal(of) ? 'Rider' : 'Driver';
  return [
    { role, driving: true, member: sitter(aboard.find((member) => member.seat?.driving)) },
    ...Array.from({ length: Math.max(seats - 1, passengers.length) }, (_, i) => ({
      role: 'Passenger',
      driving: false,
      member: sitter(passengers[i]),
    })),
  ];
}

function factsOf(c: Campaign, carrier: Carrier): Badge[] {
  const { of, pulling } = carrier;
  const facts = [
    of.kind === 'axebeak' &&
      birdsHaveTempers(c) &&
      `Rating ${of.rating}, ${of.ratingKnown ? 'known to' : 'hidden from'} the players`,
    of.kind === 'axebeak' && (of.fedItself ? 'Has fed itself' : birdStatus(c, of)),
    isAnimal(of) && chipOf(c, of, true).ailment,
    pulling.some(isHorse) && `${pounds(pulling.length * c.house.animals.feedPounds.horse)} of hay a day`,
    of.kind === 'sledge' && `A bed of ${measured('feet', [5, 8], ' × ')}`,
    of.kind === 'troika' && !of.secondBench && `A bed of ${measured('feet', [2, 4], ' × ')}`,
    of.kind === 'troika' &&
      (isFullTroika(carrier)
        ? 'Full speed on a road'
        : 'Full speed takes an expert driver, and 3 horses marked as trained on their cards'),
  ];
  return present(facts)
    .filter(Boolean)
    .map((text) => ({ text, tone: 'plain' }));
}

function carrierView(c: Campaign, g: Group, carrier: Carrier): CarrierView {
  const { of, pulling, cubicFeet, room } = carrier;
  const terrain = terrainAhead(c, g);
  const cargo = itemViews(c, of.id);
  const kindName = isAnimal(of)
    ? STAT_BLOCKS[of.kind].name
    : of.kind === 'dogsled'
      ? counted(pulling.length, 'dog')
      : VEHICLES[of.kind].name;
  const space: Gauge = {
    text: measured('cubicFeet', [cubicFeet, room]),
    share: cubicFeet / room,
    tone: cubicFeet > room ? 'warn' : 'good',
    why: why(
      'dogs.load',
      `${measured('cubicFeet', cubicFeet)} of room taken`,
      `Cargo with a volume counts, and each passenger takes ${measured('cubicFeet', 6)}.`,
    ),
  };
  return {
    id: of.id,
    name: of.name,
    kind: of.kind,
    secondBench: 'secondBench' in of && of.secondBench,
    summary: `${kindName}, ${mph(carrierSpeed(c, carrier, terrain).mph)} over ${terrain}`,
    team: c.animals
      .filter((animal) => animal.hitchedTo === of.id)
      .map((animal) => chipOf(c, animal, pulling.includes(animal))),
    seats: seatsOf(c, carrier),
    gauges: [
      { name: 'Load', ...loadGauge(c, carrier) },
      ...(of.kind === 'dogsled'
        ? [
            ...(room < Infinity ? [{ name: 'Space used', ...space }] : []),
            { name: 'Running time', ...runGauge(c, g, carrier) },
          ]
        : []),
    ],
    badges: [
      ...(groupOf(c, of).search ? [{ text: 'Separated', tone: 'bad', icon: 'lost' } as const] : []),
      ...carrierWarnings(c, g, carrier),
      ...factsOf(c, carrier),
    ],
    cargo: cargo.slice(0, CARGO_SHOWN),
    moreCargo: Math.max(0, cargo.length - CARGO_SHOWN),
  };
}

function othersOf(c: Campaign, g: Group): AnimalsView['others'] {
  const [herd, fleet] = [belongingTo(c, g, c.animals), belongingTo(c, g, c.vehicles)];
  const group = (
    title: string,
    animals: Animal[],
    vehicles: Vehicle[] = [],
  ): AnimalsView['others'][number] => ({
    title,
    animals: animals.map((animal) => chipOf(c, animal, false)),
    vehicles: vehicles.map(({ name }) => name),
  });
  const unhitched = herd.filter((animal) => animal.hitchedTo === null && animal.leftAt === null);
  const places = new Set([...herd, ...fleet].flatMap((one) => one.leftAt ?? []));
  return [
    group(
      'Not in harness',
      unhitched.filter((animal) => isOnTrip(animal) && !isMount(animal)),
    ),
    ...[...places].map((place) =>
      group(
        `Left at ${placeById(c, place).name}`,
        herd.filter((animal) => animal.leftAt === place),
        fleet.filter((vehicle) => vehicle.leftAt === place),
      ),
    ),
    group(
      'Lost or dead',
      unhitched.filter((animal) => !isOnTrip(animal)),
    ),
  ].filter(({ animals, vehicles }) => animals.length + vehicles.length);
}

export function animalsView(c: Campaign, g: Group): AnimalsView {
  const all = carriers(c, g);
  const rides = birdsHaveTempers(c) ? ridesOf(all).length : 0;
  return {
    pace: paceView(c, g, partyPace(c, g)),
    stores: feedStores(c, g, null),
    carriers: all.map((carrier) => carrierView(c, g, carrier)),
    walkers: membersPresent(c, g)
      .filter((member) => !member.seat)
      .map((member) => ({ id: member.id, name: member.name, flies: !!flightOf(c, member) })),
    extraSeat: extraSeat(c, g),
    feedWanted: feedWanted(c, g),
    others: othersOf(c, g),
    handling: {
      shareFreshFood: g.handling.shareFreshFood,
      spreadOut: rides > 1 ? g.handling.spreadOut : null,
      canMeet: rides > 0,
      warning: birdsTogether(c, g),
    },
    dogsAreOwedRest: belongingTo(c, g, c.animals).some(
      (animal) => isOnTrip(animal) && animal.ranHalfMinutes > 0,
    ),
    birdsHaveTempers: birdsHaveTempers(c),
    destinations: holderOptions(c, g),
  };
}
