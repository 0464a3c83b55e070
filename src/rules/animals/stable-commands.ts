import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { Id, Name, whole } from '../basics/fields';
import { counted, listed, names, number } from '../basics/words';
import { animalMaxHp, kill, settleAnimals } from './health';
import { layDown, takeUpAgain, removeFromStable } from './parting';
import { Animal, BREEDS, VEHICLE_KINDS } from '../state/animals';
import {
  addAnimal,
  addTeam,
  addVehicle,
  animalById,
  hitch,
  LARGEST_TEAM,
  stabledById,
  teamOf,
  vehicleById,
} from './stable';
import { STAT_BLOCKS } from '../state/stat-blocks';
import { refuse } from '../basics/refusal';
import { say } from '../basics/sentences';
import { partyWord, groupCalled } from '../state/group';

const EditAnimal = v.object({
  animal: Id,
  ...v.partial(
    v.pick(Animal, [
      'name',
      'female',
      'hp',
      'dead',
      'exhaustion',
      'daysWithoutFood',
      'lost',
      'riding',
      'rating',
      'ratingKnown',
      'troikaTrained',
      'hitchedTo',
    ]),
  ).entries,
});

function fateText(c: Campaign, was: Animal, now: Animal): string | null {
  if (now.dead !== was.dead) return now.dead ? 'is dead' : 'is alive after all';
  if (now.lost !== was.lost) return now.lost ? 'is lost' : 'is found';
  if (now.hitchedTo === was.hitchedTo) return null;
  return now.hitchedTo ? `is hitched to ${vehicleById(c, now.hitchedTo).name}` : 'is unhitched';
}

/** What the players may know of the difference between two cards, which a behavior rating is not. */
function changesText(c: Campaign, was: Animal, now: Animal): string {
  const figure = (old: number, value: number, unit: string): string | false =>
    old !== value && !now.dead && `goes from ${number(old)} to ${number(value)} ${unit}`;
  const changes = [
    was.name !== now.name && `is now called ${now.name}`,
    fateText(c, was, now),
    figure(was.hp, now.hp, 'HP'),
    figure(was.exhaustion.length, now.exhaustion.length, 'levels of exhaustion'),
    figure(was.daysWithoutFood, now.daysWithoutFood, 'days without food'),
    was.riding !== now.riding && !now.dead && (now.riding ? 'rides' : 'runs again'),
  ];
  return listed(changes.filter((change) => typeof change === 'string'));
}

export const stableCommands = {
  addTeam: command({
    input: v.object({ dogs: whole(0, LARGEST_TEAM) }),
    label: (_, _g, { dogs }) => `Add a team of ${dogs}`,
    run(c, g, table, { dogs }) {
      const sled = addTeam(c, g, dogs);
      table.tell?.({
        kind: 'animals',
        rule: 'dogs.team',
        details: [names(teamOf(c, sled))],
        to: 'all',
        text: say`${sled} joins ${groupCalled(c, g)}, with ${counted(dogs, 'dog')}.`,
      });
    },
  }),

  addAnimals: command({
    input: v.object({
      kind: v.picklist(BREEDS),
      count: v.optional(whole(1, 64), 1),
      rating: v.optional(Animal.entries.rating),
      troikaTrained: v.optional(v.boolean()),
    }),
    label: (_, _g, { kind, count }) => `Add ${counted(count, STAT_BLOCKS[kind].name.toLowerCase())}`,
    run(c, g, table, { kind, count, rating, troikaTrained }) {
      const added = Array.from({ length: count }, () => addAnimal(c, g, kind, { rating, troikaTrained }));
      table.tell?.({
        kind: 'animals',
        to: 'all',
        text: say`The ${partyWord(c, g)} gains ${counted(count, STAT_BLOCKS[kind].name.toLowerCase())}: ${added}.`,
      });
    },
  }),

  addVehicle: command({
    input: v.object({ kind: v.picklist(VEHICLE_KINDS) }),
    label: () => 'Add a vehicle',
    run(c, g, table, { kind }) {
      const { name } = addVehicle(c, g, kind);
      table.tell?.({
        kind: 'animals',
        to: 'all',
        text: say`The ${partyWord(c, g)} gains ${{ name }}.`,
      });
    },
  }),

  editAnimal: command({
    input: EditAnimal,
    label: (c, _, { animal }) => `Change ${animalById(c, animal).name}`,
    run(c, _, table, { animal: id, hitchedTo, dead, ...changes }) {
      const animal = animalById(c, id);
      const { hp } = STAT_BLOCKS[animal.kind];
      if ((changes.hp ?? 0) > hp) refuse(`Its maximum is ${hp}.`, 'hp');
      const was = { ...animal };
      Object.assign(animal, changes);
      if (animal.dead && dead === false)
        Object.assign(animal, { dead, hp: animal.hp || 1, exhaustion: animal.exhaustion.slice(0, 5) });
      if (dead || animal.dead) kill(animal);
      animal.hp = Math.min(animal.hp, animalMaxHp(c, animal));
      const [wasGone, isGone] = [was.dead || was.lost, animal.dead || animal.lost];
      const details = wasGone && !isGone ? takeUpAgain(c, animal) : [];
      // Hitching again also checks that a dog found or raised has a place in its old team.
      const sled = hitchedTo === undefined ? was.hitchedTo : hitchedTo;
      if (!isGone) hitch(c, animal, sled === null ? null : vehicleById(c, sled));
      const changed = changesText(c, was, animal);
      if (changed) table.tell?.({ kind: 'animals', details, to: 'all', text: say`${was} ${changed}.` });
      if (isGone && !wasGone) layDown(c, table, animal);
      settleAnimals(c, table, [animal]);
    },
  }),

  editVehicle: command({
    input: v.object({ vehicle: Id, name: Name, secondBench: v.boolean() }),
    label: (c, _, { vehicle }) => `Change ${vehicleById(c, vehicle).name}`,
    run(c, _g, _, { vehicle, ...changes }) {
      Object.assign(vehicleById(c, vehicle), changes);
    },
  }),

  removeFromStable: command({
    input: v.object({ id: Id }),
    label: (c, _, { id }) => `Remove ${stabledById(c, id).name}`,
    run(c, g, table, { id }) {
      table.tell?.({
        kind: 'animals',
        to: 'all',
        weight: 'notable',
        beat: { deed: 'lost', name: stabledById(c, id).name },
        text: say`${stabledById(c, id)} is gone for good.`,
      });
      removeFromStable(c, g, id, table);
    },
  }),
};
