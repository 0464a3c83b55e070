import * as v from 'valibot';
import { breakCamp } from '../../camp/pitch';
import { newId } from '../../state/campaign';
import { command } from '../../state/command';
import { Id, LIMITS } from '../../basics/fields';
import { stockOf } from '../../gear/stock';
import { giveUpRest } from '../../rest/long';
import { sum } from '../../basics/sums';
import { forgetPlace } from '../../towns/ties';
import { miles } from '../../basics/words';
import { addPlace, changePlace, placeNamed } from '../../map/places';
import { Place, Square } from '../../state/map';
import { Legs } from '../../state/travel';
import { placeById } from '../../map/whereabouts';
import { checkRoom, find, refuse } from '../../basics/refusal';
import { refillAtHaven } from '../../map/havens';
import { lostOf } from '../../state/group';
import { joinGroups } from '../../party/groups';

const { name, town, terrain, fishing, shop, pricePercent, haven, shelter } = Place.pipe[0].entries;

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
});

export const mapCommands = {
  savePlace: command({
    input: v.object({ id: v.nullable(Id), ...PlaceDetails.entries }),
    label: (_, _g, { id, name }) => `${id ? 'Edit' : 'Add'} ${name}`,
    run(c, g, table, { id, ...details }) {
      const namesake = placeNamed(c, details.name);
      if (namesake && namesake.id !== id) refuse('There is a place of that name already.', 'name');
      const old = id === null ? null : placeById(c, id);
      if (old) changePlace(c, old, details);
      else addPlace(c, g, details);
      table.tell?.({
        kind: 'ruling',
        text: `${details.name} is ${old ? 'changed on' : 'added to'} the map.`,
      });
    },
  }),

  movePlace: command({
    input: v.object({ place: Id, square: Square }),
    label: (c, _, { place }) => `Move ${placeById(c, place).name} on the map`,
    run(c, _, table, { place: id, square }) {
      const place = placeById(c, id);
      const there = c.places.find((other) => other.square.x === square.x && other.square.y === square.y);
      if (there) refuse(`${there.name} is drawn there.`);
      changePlace(c, place, { square });
      table.tell?.({ kind: 'ruling', text: `${place.name} is redrawn on the map.` });
    },
  }),

  removePlace: command({
    input: v.object({ place: Id }),
    label: (c, _, { place }) => `Remove ${placeById(c, place).name}`,
    run(c, g, table, { place: id }) {
      const { name } = placeById(c, id);
      const onTheWay = g.journey?.origin === id || g.journey?.legs.some((leg) => leg.to === id);
      if (g.at === id || onTheWay)
        refuse(g.at === id ? 'The party is there.' : 'It is part of the journey under way.');
      if (stockOf(c, id).items.length) refuse('Gear is cached there. Move or remove it first.');
      forgetPlace(c, id);
      c.places = c.places.filter((place) => place.id !== id);
      c.routes = c.routes.filter((route) => route.from !== id && route.to !== id);
      table.tell?.({ kind: 'ruling', text: `${name} is taken off the map, with its routes.` });
    },
  }),

  saveRoute: command({
    input: v.object({ id: v.nullable(Id), from: Id, to: Id, legs: Legs }),
    label: (_, _g, { id }) => (id ? 'Edit a route' : 'Add a route'),
    run(c, _, table, { id, ...way }) {
      if (way.from === way.to) refuse('Choose two different places.', 'to');
      const old = id === null ? null : find(c.routes, id, 'route');
      if (!old) checkRoom(c.routes, LIMITS.routes, 'routes');
      c.routes = old
        ? c.routes.map((route) => (route === old ? { ...old, ...way } : route))
        : [...c.routes, { id: newId(c, 'route'), ...way }];
      const text = `The route from ${placeById(c, way.from).name} to ${placeById(c, way.to).name} is ${miles(sum(way.legs, (leg) => leg.miles))}.`;
      table.tell?.({ kind: 'ruling', rule: 'travel.roads', text });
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
        text: `The route from ${placeById(c, old.from).name} to ${placeById(c, old.to).name} is taken off the map.`,
      });
    },
  }),

  placeParty: command({
    input: v.object({ place: Id }),
    label: (c, _, { place }) => `Put the party at ${placeById(c, place).name}`,
    run(c, g, table, { place }) {
      giveUpRest(c, g, table, {});
      breakCamp(c, g, table);
      const lost = lostOf(c, g);
      if (lost) joinGroups(c, g, lost);
      g.at = place;
      g.journey = null;
      table.tell?.({ kind: 'ruling', text: `The DM puts the party at ${placeById(c, place).name}.` });
      refillAtHaven(c, g, table);
    },
  }),
};
