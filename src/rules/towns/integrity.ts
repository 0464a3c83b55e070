import type { Campaign } from '../state/campaign';

export function townBusiness({ towns }: Campaign): { id: string; place: string }[] {
  return [...towns.loans, ...towns.suppliers, ...towns.craftsmen, ...towns.orders, ...towns.improvements];
}

export function townFaults(c: Campaign): [boolean, string][] {
  const { quartermasters, suppliers, craftsmen, orders, finds, owedCp } = c.towns;
  const places = new Set(c.places.map((place) => place.id));
  const named = [...townBusiness(c), ...quartermasters, ...finds.flatMap((found) => found.buyer ?? [])];
  const makers = new Set([...suppliers, ...craftsmen].map((maker) => maker.id));
  return [
    [
      [...named.map((thing) => thing.place), ...Object.keys(owedCp)].some((id) => !places.has(id)),
      'some business is at a place that is off the map',
    ],
    [orders.some((order) => !makers.has(order.from)), 'an order was placed with nobody'],
    [
      new Set(quartermasters.map(({ place }) => place)).size < quartermasters.length,
      'a place has two quartermasters',
    ],
  ];
}
