import { birdsHaveTempers } from '../rules/state/house/models';
import { balanceLoads } from '../rules/travel/balance';
import { carriers } from '../rules/animals/carriers';
import { dailyFeed, eaterOf } from '../rules/animals/feed';
import { animalMaxHp } from '../rules/animals/health';
import type { Animal } from '../rules/state/animals';
import { animalById } from '../rules/animals/stable';
import { carries, dogPounds, STAT_BLOCKS } from '../rules/state/stat-blocks';
import { type Campaign, copyWithGroup } from '../rules/state/campaign';
import { weightOf } from '../rules/gear/load';
import { ABILITIES } from '../rules/basics/abilities';
import { ableMembers, travellers } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { partyPace } from '../rules/travel/speed';
import { mph, pounds, feet } from '../rules/basics/words';
import { optionsOf, type Option } from './parts';
import { roleOf } from './teams';
import { seatsOf } from './animals';
import { type Group, partyWord } from '../rules/state/group';
import { belongingTo, membersPresent } from '../rules/party/roster';
import { measured } from '../rules/basics/amounts';

const TRAINING = ['untrained', 'proficient', 'expert'];

export interface SeatingForm {
  members: {
    id: string;
    name: string;
    summary: string;
    seat: Member['seat'];
    landVehicles: Member['landVehicles'];
  }[];
  seats: { label: string; sitter: string; seat: NonNullable<Member['seat']> }[];
}

function seatingForm(c: Campaign, g: Group): SeatingForm {
  return {
    members: membersPresent(c, g).map((member) => {
      const handling = TRAINING[Math.floor(member.skills['animal-handling']?.proficiency ?? 0)];
      const { id, name, seat, landVehicles } = member;
      return {
        id,
        name,
        seat,
        landVehicles,
        summary: `${pounds(Math.round(weightOf(c, member)))}, ${handling} with animals, ${belongingTo(c, g, c.vehicles).some(({ kind }) => kind !== 'dogsled') ? `${TRAINING[landVehicles]} with vehicles, ` : ''}${roleOf(c, member) || 'on foot'}`,
      };
    }),
    seats: carriers(c, g).flatMap((carrier) => {
      const { id, name } = carrier.of;
      const [driver, ...passengers] = seatsOf(c, carrier);
      return [
        {
          label: `${name}: ${driver?.role.toLowerCase()}`,
          sitter: driver?.member ? `Changes places with ${driver.member.name}` : 'Free',
          seat: { on: id, driving: true },
        },
        {
          label: `${name}: passenger`,
          sitter: passengers.some((seat) => !seat.member) ? 'Free' : 'As extra load',
          seat: { on: id, driving: false },
        },
      ];
    }),
  };
}

export interface AnimalCard {
  animal: Animal;
  breed: string;
  figures: [label: string, value: string][];
  scores: [label: string, value: string][];
  notes: string[];
  /** The vehicles that it could pull. */
  harnesses: Option[];
  handlers: Option[];
  hasTemper: boolean;
}

function animalCard(c: Campaign, g: Group, id: string): AnimalCard {
  const animal = animalById(c, id);
  const { name, ac, speedFeet, scores, note } = STAT_BLOCKS[animal.kind];
  const eater = eaterOf(animal);
  const fitting = belongingTo(c, g, c.vehicles).filter(
    (vehicle) =>
      vehicle.leftAt === animal.leftAt &&
      eater !== 'axebeak' &&
      (vehicle.kind === 'dogsled') === (eater === 'dog'),
  );
  return {
    animal,
    breed: name,
    figures: [
      ['AC', String(ac)],
      ['HP', `${animal.hp}/${animalMaxHp(c, animal)}`],
      ['Speed', feet(speedFeet)],
      eater === 'dog' ? ['Weighs', pounds(dogPounds(animal))] : ['Carries', pounds(carries(animal))],
    ],
    scores: ABILITIES.map((ability, i) => [ability.toUpperCase(), String(scores[i])]),
    notes: [
      note,
      `Eats ${pounds(c.house.animals.feedPounds[eater])} a day, of the ${pounds(dailyFeed(c, g, eater))} that the ${partyWord(c, g)}’s ${eater}s need.`,
    ],
    harnesses: optionsOf(fitting),
    hasTemper: animal.kind === 'axebeak' && birdsHaveTempers(c),
    handlers: optionsOf(ableMembers(c, g)),
  };
}

/** With everyone seated, every dog in harness and nothing slowed, there is no need to search the seatings. */
function couldBeFaster(c: Campaign, g: Group): boolean {
  const { walkers, carriers: speeds } = partyPace(c, g);
  const slowed = speeds.some(({ reasons, carrier }) => reasons.length || carrier.of.kind === 'troika');
  return (
    walkers.length > 0 ||
    slowed ||
    belongingTo(c, g, c.animals).some((animal) => animal.kind === 'dog' && !animal.hitchedTo)
  );
}

/** What "Balance the loads" would do to the pace. It is a query because it is too slow to work out on every tap. */
function balancePreview(c: Campaign, g: Group): string {
  const [after, afterGroup] = copyWithGroup(c, g);
  if (couldBeFaster(c, g)) balanceLoads(after, afterGroup);
  const [was, then] = [partyPace(c, g).mph, partyPace(after, afterGroup).mph];
  if (then !== was) return measured('mph', [was, then], ' to ');
  const seated = (party: Campaign, g: Group): number =>
    travellers(party, g).filter((member) => member.seat).length;
  return seated(after, afterGroup) > seated(c, g)
    ? `Seats ${seated(after, afterGroup)} of ${travellers(c, g).length}`
    : `Stays at ${mph(was)}`;
}

export const animalQueries = { seatingForm, animalCard, balancePreview };
