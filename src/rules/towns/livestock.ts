import type { Animal, Breed, Vehicle, VehicleKind } from '../state/animals';
import {
  addAnimal,
  addTeam,
  addVehicle,
  LARGEST_TEAM,
  leaveAt,
  stabledById,
  teamOf,
} from '../animals/stable';
import { STAT_BLOCKS, VEHICLES } from '../state/stat-blocks';
import type { Campaign } from '../state/campaign';
import { sum } from '../basics/sums';
import type { Place } from '../state/map';
import { say } from '../basics/sentences';
import { counted } from '../basics/words';
import { resalePrice, saleKey } from './counter';
import { stableText } from './leaving';
import { localPrice, type Offer } from './offer';
import { refuse } from '../basics/refusal';
import { animalsOnTrip, vehiclesOf } from '../party/roster';
import { removeFromStable } from '../animals/parting';
import type { Group } from '../state/group';
import { birdsHaveTempers } from '../state/house/models';

const NOTES: Record<Exclude<Breed, 'axebeak'> | VehicleKind, string> = {
  dog: 'One more for a team',
  dogsled: 'With ganglines, and no dogs',
  'riding-horse': 'Lives on hay',
  'draft-horse': 'Scarce. Pulls, or takes a pack saddle',
  troika: 'Horses are sold apart',
  sledge: 'Horses are sold apart',
};

const RATINGS = [1, 2, 3, 4] as const;

function listPriceOf({ house: { towns, animals } }: Campaign, one: Animal | Vehicle): number {
  return one.kind === 'axebeak' && animals.tempers
    ? towns.axebeakCp[`${one.rating}` as '1']
    : towns.pricesCp[one.kind];
}

type Listing = Pick<Offer, 'key' | 'shelf' | 'name' | 'words' | 'note' | 'priceCp'> & {
  add(c: Campaign, g: Group): unknown;
};

function listings(c: Campaign): Listing[] {
  const { pricesCp, axebeakCp } = c.house.towns;
  const teams = Array.from({ length: LARGEST_TEAM }, (_, i) => i + 1).map((dogs): Listing => ({
    key: `team:${dogs}`,
    shelf: 'teams',
    name: `Team of ${dogs}`,
    words: say`a sled with ${counted(dogs, 'dog')}`,
    note: `A sled and ${counted(dogs, 'dog')}, named and in harness`,
    priceCp: pricesCp.dogsled + dogs * pricesCp.dog,
    add: (buyer, g) => addTeam(buyer, g, dogs),
  }));
  const axebeaks = RATINGS.map((rating): Listing => ({
    key: `axebeak:${rating}`,
    shelf: 'animals',
    name: `Axebeak, rating ${rating}`,
    note: `${rating === 4 ? 'Rare. ' : ''}A temper check every ${rating === 1 ? 'hour' : `${rating} hours`}`,
    priceCp: axebeakCp[rating],
    add: (buyer, g) => addAnimal(buyer, g, 'axebeak', { rating }),
  }));
  const others = (Object.keys(NOTES) as (keyof typeof NOTES)[]).map((kind): Listing => {
    const listing = { key: kind, shelf: 'animals', note: NOTES[kind], priceCp: pricesCp[kind] } as const;
    return kind === 'dogsled' || kind === 'troika' || kind === 'sledge'
      ? { ...listing, name: VEHICLES[kind].name, add: (buyer, g) => addVehicle(buyer, g, kind) }
      : { ...listing, name: STAT_BLOCKS[kind].name, add: (buyer, g) => addAnimal(buyer, g, kind) };
  });
  // Packing lists ask for this key whether or not birds have ratings.
  const unrated: Listing = {
    key: 'axebeak:2',
    shelf: 'animals',
    name: STAT_BLOCKS.axebeak.name,
    note: 'Carries a rider, and lives on meat',
    priceCp: pricesCp.axebeak,
    add: (buyer, g) => addAnimal(buyer, g, 'axebeak'),
  };
  return [...teams, ...others, ...(birdsHaveTempers(c) ? axebeaks : [unrated])];
}

export function livestockForSale(c: Campaign, place: Place): Offer[] {
  return listings(c).map(({ add, priceCp, ...listing }) => ({
    ...listing,
    priceCp: localPrice(place, priceCp),
    close(buyer, g, count) {
      for (let i = 0; i < count; i++) add(buyer, g);
    },
  }));
}

function sale(
  c: Campaign,
  place: Place,
  key: string,
  name: string,
  note: string,
  lot: (Animal | Vehicle)[],
): Offer {
  return {
    key,
    shelf: 'sell',
    name,
    note,
    priceCp: resalePrice(
      c,
      place,
      sum(lot, (one) => listPriceOf(c, one)),
    ),
    most: 1,
    close(seller) {
      for (const { id, name } of lot)
        if (stabledById(seller, id).leftAt !== null)
          refuse(`${name} is being sold both alone and with a team. Take out one of those lines.`);
      for (const animal of seller.animals) if (animal.hitchedTo === lot[0]?.id) animal.hitchedTo = null;
      for (const { id } of lot) leaveAt(seller, id, place.id);
    },
    finish(seller, g, table) {
      for (const { id } of lot) removeFromStable(seller, g, id, table);
    },
  };
}

/** A vehicle is sold with its team or without. Its cargo is handed on either way. */
export function vehiclesToSell(c: Campaign, g: Group, place: Place): Offer[] {
  return vehiclesOf(c, g)
    .filter((vehicle) => vehicle.leftAt === null)
    .flatMap((vehicle) => {
      const team = teamOf(c, vehicle);
      const alone = sale(c, place, saleKey(vehicle), vehicle.name, 'With no team and no cargo', [vehicle]);
      const whole = sale(c, place, `sell:team:${vehicle.id}`, stableText(c, vehicle), 'With no cargo', [
        vehicle,
        ...team,
      ]);
      return team.length ? [whole, alone] : alone;
    });
}

export function animalsToSell(c: Campaign, g: Group, place: Place): Offer[] {
  return animalsOnTrip(c, g).map((animal) =>
    sale(c, place, saleKey(animal), animal.name, STAT_BLOCKS[animal.kind].name, [animal]),
  );
}
