import type { Campaign } from '../campaign';

export function townFaults(c: Campaign): [boolean, string][] {
  const { quartermasters, loans, suppliers, craftsmen, orders, improvements, finds, owedCp } = c.towns;
  const places = new Set(c.places.map((place) => place.id));
  const things = [...loans, ...suppliers, ...craftsmen, ...orders, ...improvements];
  const named = [...things, ...quartermasters, ...finds.flatMap((found) => found.buyer ?? [])];
  const makers = new Set([...suppliers, ...craftsmen].map((maker) => maker.id));
  const ids = things.map((thing) => thing.id);
  return [
    [
      [...named.map((thing) => thing.place), ...Object.keys(owedCp)].some((id) => !places.has(id)),
      'some business is at a place that is off the map',
    ],
    [new Set(ids).size < ids.length, 'two things share an id'],
    [ids.some((id) => Number(/-(\d+)$/.exec(id)?.[1]) >= c.nextId), 'its count of ids is behind'],
    [orders.some((order) => !makers.has(order.from)), 'an order was placed with nobody'],
    [
      new Set(quartermasters.map(({ place }) => place)).size < quartermasters.length,
      'a place has two quartermasters',
    ],
  ];
}
