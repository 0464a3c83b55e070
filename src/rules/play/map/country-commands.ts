import * as v from 'valibot';
import { heartOf } from '../../../geometry/outlines';
import { rounded } from '../../../geometry/points';
import { Id, LIMITS } from '../../basics/fields';
import { checkRoom, find, refuse } from '../../basics/refusal';
import { capitalised, plainWords } from '../../basics/words';
import { dropLostGrounds } from '../../encounters/tables';
import { groundNamed, groundText } from '../../map/ground';
import { noteTracing } from '../../map/picture';
import { newId, type Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { MapRegion, OwnTerrain, Spots } from '../../state/map';
import { TERRAINS } from '../../state/travel';
import { say } from '../../basics/sentences';

function regionText(c: Campaign, { name, terrain }: Pick<MapRegion, 'name' | 'terrain'>): string {
  return name || `a region of ${groundText(groundNamed(c, terrain))}`;
}

function saved<T extends { id: string }>(things: readonly T[], thing: T): T[] {
  const index = things.findIndex(({ id }) => id === thing.id);
  return index < 0 ? [...things, thing] : things.with(index, thing);
}

export const countryCommands = {
  saveRegion: command({
    input: v.object({
      id: v.nullable(Id),
      ...v.pick(MapRegion, ['name', 'terrain']).entries,
      outline: v.pipe(Spots, v.minLength(3, 'A region needs at least three corners.')),
    }),
    label: (c, _, region) => `${region.id ? 'Edit' : 'Draw'} ${regionText(c, region)}`,
    run(c, _, table, { id, name, terrain, outline: corners }) {
      const old = id === null ? null : find(c.regions, id, 'region');
      if (!old) checkRoom(c.regions, LIMITS.regions, 'regions');
      const outline = corners.map(rounded);
      const label =
        old && JSON.stringify(old.outline) === JSON.stringify(outline) ? old.label : heartOf(outline);
      c.regions = saved(c.regions, { id: id ?? newId(c, 'region'), name, terrain, outline, label });
      noteTracing(c);
      const text = `${capitalised(regionText(c, { name, terrain }))} is drawn on the map.`;
      table.tell?.({
        kind: 'ruling',
        rule: 'map.ground',
        details: [capitalised(groundText(groundNamed(c, terrain)))],
        to: 'dm',
        text,
      });
    },
  }),

  removeRegion: command({
    input: v.object({ region: Id }),
    label: (c, _, { region }) => `Remove ${regionText(c, find(c.regions, region, 'region'))}`,
    run(c, _, table, { region }) {
      const old = find(c.regions, region, 'region');
      c.regions = c.regions.filter((other) => other !== old);
      dropLostGrounds(c);
      table.tell?.({
        kind: 'ruling',
        to: 'dm',
        text: `${capitalised(regionText(c, old))} is taken off the map.`,
      });
    },
  }),

  saveTerrain: command({
    input: v.object({ ...OwnTerrain.entries, id: v.nullable(Id) }),
    label: (_, _g, { id, name }) => `${id ? 'Edit' : 'Add'} the terrain ${name}`,
    run(c, _, table, { id, ...details }) {
      const taken = [...TERRAINS, ...c.terrains.filter((other) => other.id !== id).map(({ name }) => name)];
      if (taken.some((name) => (plainWords(name) || name) === (plainWords(details.name) || details.name)))
        refuse('There is a terrain of that name already.', 'name');
      if (id === null) checkRoom(c.terrains, LIMITS.terrains, 'terrains');
      const terrain = {
        id: id === null ? newId(c, 'terrain') : find(c.terrains, id, 'terrain').id,
        ...details,
      };
      c.terrains = saved(c.terrains, terrain);
      for (const leg of c.groups.flatMap(({ journey }) => journey?.legs ?? []))
        if (leg.own === terrain.id) leg.terrain = terrain.travelledAs;
      const text = say`${terrain} is travelled as ${terrain.travelledAs}.`;
      table.tell?.({ kind: 'ruling', rule: 'map.ground', to: 'dm', text });
    },
  }),

  removeTerrain: command({
    input: v.object({ terrain: Id }),
    label: (c, _, { terrain }) => `Remove the terrain ${find(c.terrains, terrain, 'terrain').name}`,
    run(c, _, table, { terrain }) {
      const { id, name, travelledAs } = find(c.terrains, terrain, 'terrain');
      c.terrains = c.terrains.filter((other) => other.id !== id);
      dropLostGrounds(c);
      c.regions = c.regions.map((one) => (one.terrain === id ? { ...one, terrain: travelledAs } : one));
      for (const leg of c.groups.flatMap(({ journey }) => journey?.legs ?? []))
        if (leg.own === id) leg.own = null;
      table.tell?.({
        kind: 'ruling',
        to: 'dm',
        text: say`${{ name }} is no longer a terrain. Its regions are plain ${travelledAs}.`,
      });
    },
  }),
};
