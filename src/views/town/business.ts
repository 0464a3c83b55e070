import { capitalised, counted, coinText } from '../../rules/basics/words';
import type { Campaign } from '../../rules/state/campaign';
import type { Group } from '../../rules/state/group';
import type { Place } from '../../rules/state/map';
import { present } from '../parts';
import { leftView, upkeepView } from './place';
import { orderView } from './supply';

export interface Business {
  id: string;
  name: string;
  lines: string[];
}

function businessAt(c: Campaign, g: Group, place: Place): string[] {
  const { orders, loans, owedCp } = c.towns;
  const { summary } = leftView(c, g, place);
  const upkeep = upkeepView(c, g, place);
  const lent = loans.filter((loan) => loan.place === place.id).length;
  const owed = owedCp[place.id];
  const due = orders.filter((order) => order.place === place.id).map((order) => orderView(c, order));
  return present([
    summary !== '' && `Left there: ${summary}`,
    upkeep && `Board and wages: ${upkeep.text}`,
    ...due.map(({ status, text }) => `${status.text}: ${text}`),
    lent > 0 && `${counted(lent, 'loan')} to return`,
    owed !== undefined && `${coinText(owed)} owed`,
  ]);
}

/** Each place where the party has something to come back to. */
export function businessOf(c: Campaign, g: Group): Business[] {
  return c.places
    .map((place) => ({ id: place.id, name: capitalised(place.name), lines: businessAt(c, g, place) }))
    .filter(({ lines }) => lines.length);
}
