import { SHELTER_NAMES } from '../../rules/state/camp';
import type { Campaign } from '../../rules/state/campaign';
import { itemText } from '../../rules/gear/items';
import { stockOf } from '../../rules/gear/stock';
import { sum } from '../../rules/basics/sums';
import { stabledAt, stableText } from '../../rules/towns/leaving';
import { upkeepOf } from '../../rules/towns/upkeep';
import type { Place } from '../../rules/state/map';
import { destinationOf, placeById } from '../../rules/map/whereabouts';
import { coinText, capitalised, counted, pounds } from '../../rules/basics/words';
import { present, why, type Badge, type Why } from '../parts';
import {
  craftsmanView,
  improvementView,
  quartermasterView,
  supplierView,
  type CraftsmanView,
  type ImprovementView,
  type QuartermasterView,
  type SupplierView,
} from './supply';
import type { Group } from '../../rules/state/group';

export interface PlaceView extends Place {
  here: boolean;
  isDestination: boolean;
  offers: Badge[];
  upkeep: { text: string; why: Why } | null;
  owed: { text: string; cp: number } | null;
  /** What the party has left there, a line for each thing. */
  left: { lines: string[]; summary: string };
  quartermaster: QuartermasterView | null;
  suppliers: SupplierView[];
  craftsmen: CraftsmanView[];
  improvements: ImprovementView[];
}

function offersOf(place: Place): Badge[] {
  const { town, terrain, shop, pricePercent, haven, shelter, fishing } = place;
  return present([
    town ? 'Town, with an inn and stables' : capitalised(terrain),
    place.secret && 'Secret',
    shop && 'Shop',
    pricePercent !== 100 && `Prices at ${pricePercent}%`,
    haven && 'Haven',
    shelter && SHELTER_NAMES[shelter],
    fishing && 'Fishing',
  ]).map((text) => ({ text, tone: 'plain' }));
}

export function upkeepView(c: Campaign, g: Group, place: Place): PlaceView['upkeep'] {
  const charges = upkeepOf(c, g, place);
  if (!charges.length) return null;
  const text = `${coinText(sum(charges, (charge) => charge.value))} a day`;
  const lines = charges.map(({ label, value }) => `${capitalised(label)}: ${coinText(value)}.`);
  return { text, why: why('town.stay', text, ...lines, 'The purse pays at each daily meal.') };
}

export function leftView(c: Campaign, g: Group, place: Place): PlaceView['left'] {
  const stable = stabledAt(c, g, place.id);
  const { items, pounds: weight } = stockOf(c, place.id);
  const animals = c.animals.filter((one) => one.leftAt === place.id && !one.dead && !one.lost).length;
  const vehicles = c.vehicles.filter((one) => one.leftAt === place.id).length;
  const bodies = c.members
    .filter(({ liesAt, dead }) => dead && liesAt === place.id)
    .map(({ name }) => `${name}’s body`);
  const laden = stable.map((one) => {
    const load = stockOf(c, one.id).pounds;
    return `${stableText(c, one)}${load ? `, carrying ${pounds(load)}` : ''}`;
  });
  return {
    lines: [...bodies, ...laden, ...items.map((item) => itemText(item, item.count))],
    summary: present([
      ...bodies,
      animals > 0 && counted(animals, 'animal'),
      vehicles > 0 && counted(vehicles, 'vehicle'),
      items.length > 0 && `${pounds(weight)} of gear`,
    ]).join(', '),
  };
}

export function placeView(c: Campaign, g: Group, id: string): PlaceView {
  const place = placeById(c, id);
  const { suppliers, craftsmen, improvements, owedCp } = c.towns;
  const isHere = (thing: { place: string }): boolean => thing.place === id;
  const owed = owedCp[id];
  return {
    ...place,
    here: id === g.at,
    isDestination: !!g.journey && destinationOf(g.journey) === id,
    offers: offersOf(place),
    upkeep: upkeepView(c, g, place),
    owed: owed ? { text: coinText(owed), cp: owed } : null,
    left: leftView(c, g, place),
    quartermaster: quartermasterView(c, g, place),
    suppliers: suppliers.filter(isHere).map((supplier) => supplierView(c, supplier)),
    craftsmen: craftsmen.filter(isHere).map((craftsman) => craftsmanView(c, craftsman)),
    improvements: improvements.filter(isHere).map(improvementView),
  };
}
