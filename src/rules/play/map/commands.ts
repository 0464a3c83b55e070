import * as v from 'valibot';
import { breakCamp } from '../../camp/pitch';
import { newId, type Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Id, LIMITS } from '../../basics/fields';
import { stockOf } from '../../gear/stock';
import { giveUpRest } from '../../rest/long';
import { sum } from '../../basics/sums';
import { forgetPlace } from '../../towns/ties';
import { addPlace, changePlace, movePlaces, placeNamed, suitToRoute } from '../../map/places';
import { Place, Spot, Spots } from '../../state/map';
import { Legs } from '../../state/travel';
import { placeById } from '../../map/whereabouts';
import { checkRoom, find, refuse } from '../../basics/refusal';
import { refillAtHaven } from '../../map/havens';
import { lostOf, partyWord, isSplit, groupCalled } from '../../state/group';
import { joinGroups } from '../../party/groups';
import { apart, rounded } from '../../../geometry/points';
import { spotName } from '../../map/position';
import { addSpot, forgetIdleSpots } from '../../map/spots';
import { Whither } from '../../travel/heading';
import { noteTracing } from '../../map/picture';
import { countryCommands } from './country-commands';
import { pictureCommands } from './picture-commands';
import { say } from '../../basics/sentences';
import { forgetSite, findTogether } from '../../events/timetables';

const { name, town, terrain, fishing, shop, pricePercent, haven, shelter, secret, notes } =
  Place.pipe[0].entries;

/** What is left out stays as it was, or takes the usual value for a new place. */
const PlaceDetails = v.object({
  name,
  town,
  terrain,
  fishing,
  shop: v.exactOptional(shop),
  pricePercent: v.exactOptional(pricePercent),
  haven: v.exactOptional(haven),
  shelter: v.exactOptional(shelter),
  secret: v.exactOptional(secret),
  notes: v.exactOptional(notes),
  position: v.exactOptional(Spot),
});

/** Where the DM puts a place is no longer a guess. */
function putAt(c: Campaign, id: string, position: Place['position']): void {
  movePlaces(c, new Map([[id, position]]));
  changePlace(c, placeById(c, id), { guessed: false });
  noteTracing(c);
}

function editPlace(
  c: Campaign,
  old: Place,
  { position, ...details }: v.InferOutput<typeof PlaceDetails>,
): void {
  changePlace(c, old, { ...details, unnamed: old.unnamed && details.name === old.name });
  if (position && apart(position, old.position)) putAt(c, old.id, position);
}

export const mapCommands = {
  ...countryCommands,
  ...pictureCommands,

  savePlace: command({
    input: v.object({ id: v.nullable(Id), ...PlaceDetails.entries }),
    label: (_, _g, { id, name }) => `${id ? 'Edit' : 'Add'} ${name}`,
    run(c, g, table, { id, ...details }) {
      const namesake = placeNamed(c, details.name);
      if (namesake && namesake.id !== id) refuse('There is a place of that name already.', 'name');
      const old = id === null ? null : placeById(c, id);
      if (old) editPlace(c, old, details);
      else addPlace(c, g, details);
      if (!old && details.position) noteTracing(c);
      table.tell?.({
        kind: 'ruling',
        to: 'dm',
        text: say`${details} is ${old ? 'changed on' : 'added to'} the map.`,
      });
    },
  }),

  movePlace: command({
    input: v.object({ place: Id, position: Spot }),
    label: (c, _, { place }) => `Move ${placeById(c, place).name} on the map`,
    run(c, _, table, { place: id, position }) {
      const place = placeById(c, id);
      putAt(c, id, position);
      table.tell?.({ kind: 'ruling', to: 'dm', text: say`${place} is redrawn on the map.` });
    },
  }),

  removePlace: command({
    input: v.object({ place: Id }),
    label: (c, _, { place }) => `Remove ${placeById(c, place).name}`,
    run(c, _, table, { place: id }) {
      const { name } = placeById(c, id);
      const there = c.groups.find(({ at }) => at === id);
      if (there)
        refuse(
          isSplit(c) ? `That is where ${groupCalled(c, there).text} can be found.` : 'The party is there.',
        );
      if (
        c.groups.some(({ journey }) => journey?.origin === id || journey?.legs.some((leg) => leg.to === id))
      )
        refuse('It is part of the journey under way.');
      if (c.members.some(({ liesAt }) => liesAt === id)) refuse('A body lies there. Take it up first.');
      if (stockOf(c, id).items.length) refuse('Gear is cached there. Move or remove it first.');
      forgetPlace(c, id);
      forgetSite(c, placeById(c, id));
      c.places = c.places.filter((place) => place.id !== id);
      c.routes = c.routes.filter((route) => route.from !== id && route.to !== id);
      table.tell?.({
        kind: 'ruling',
        to: 'dm',
        text: say`${{ name }} is taken off the map, with its routes.`,
      });
    },
  }),

  saveRoute: command({
    input: v.object({ id: v.nullable(Id), from: Id, to: Id, legs: Legs, bends: v.optional(Spots, []) }),
    label: (_, _g, { id }) => (id ? 'Edit a route' : 'Add a route'),
    run(c, _, table, { id, bends, ...way }) {
      if (way.from === way.to) refuse('Choose two different places.', 'to');
      const old = id === null ? null : find(c.routes, id, 'route');
      if (!old) checkRoom(c.routes, LIMITS.routes, 'routes');
      const keepsItsEnds = !old || (old.from === way.from && old.to === way.to);
      const route = { id: id ?? newId(c, 'route'), ...way, bends: keepsItsEnds ? bends.map(rounded) : [] };
      c.routes = old ? c.routes.map((other) => (other === old ? route : other)) : [...c.routes, route];
      suitToRoute(c, route);
      const text = say`The route from ${placeById(c, way.from)} to ${placeById(c, way.to)} is ${{ miles: sum(way.legs, (leg) => leg.miles) }}.`;
      table.tell?.({ kind: 'ruling', rule: 'travel.roads', to: 'dm', text });
    },
  }),

  removeRoute: command({
    input: v.object({ route: Id }),
    label: () => 'Remove a route',
    run(c, _, table, input) {
      const old = find(c.routes, input.route, 'route');
      c.routes = c.routes.filter((route) => route !== old);
      table.tell?.({
        kind: 'ruling',
        to: 'dm',
        text: say`The route from ${placeById(c, old.from)} to ${placeById(c, old.to)} is taken off the map.`,
      });
    },
  }),

  placeParty: command({
    input: v.object({ place: Whither }),
    label: (c, g, { place }) =>
      `Put ${groupCalled(c, g).text} at ${typeof place === 'string' ? placeById(c, place).name : spotName(c, place)}`,
    run(c, g, table, { place: where }) {
      const place = typeof where === 'string' ? placeById(c, where) : addSpot(c, g, where);
      giveUpRest(c, g, table, {});
      breakCamp(c, g, table);
      const lost = lostOf(c, g);
      if (lost) joinGroups(c, g, lost);
      const isMoved = g.at !== place.id;
      g.at = place.id;
      g.journey = null;
      g.trail = [];
      if (place.secret) changePlace(c, place, { secret: false });
      forgetIdleSpots(c);
      table.tell?.({ kind: 'ruling', to: 'dm', text: say`The DM puts the ${partyWord(c, g)} at ${place}.` });
      refillAtHaven(c, g, table);
      if (isMoved) findTogether(c, g, table);
    },
  }),
};
