import { woodADay } from '../../rules/camp/tonight';
import type { Campaign } from '../../rules/state/campaign';
import { dailyShares } from '../../rules/food/meal';
import { foodPounds } from '../../rules/food/rations';
import { CRUMB } from '../../rules/gear/items';
import { feedStoresOf, FOOD, WOOD } from '../../rules/camp/provisions';
import { bandOf } from '../../rules/party/bands';
import { capitalised, listed, counted, pounds } from '../../rules/basics/words';
import type { Outlook } from '../../forecast/outlook';
import type { Group } from '../../rules/state/group';

export interface Supply {
  name: string;
  text: string;
  /** In whole `unit`s. */
  lasts: number;
  unit: 'day' | 'night';
  /** Null unless it is running low; then, anything to add to `text`. */
  low: string | null;
}

/** With no arrival to reckon to, less than this is running low. */
const FEW = 2;

function supply(
  name: string,
  weight: number,
  lasts: number,
  unit: Supply['unit'],
  needed: number | null,
): Supply {
  const whole = Math.floor(lasts + CRUMB);
  const short = needed !== null && lasts + CRUMB < needed;
  return {
    name,
    text:
      weight < CRUMB ? 'none' : `${pounds(weight)}, ${whole ? counted(whole, unit) : `less than a ${unit}`}`,
    lasts: whole,
    unit,
    low: short
      ? `; the journey needs ${counted(Math.ceil(needed - CRUMB), unit)}`
      : needed === null && whole < FEW
        ? ''
        : null,
  };
}

/** The stores that this party, under these rules, is using up. */
export function suppliesOf(c: Campaign, g: Group, outlook: Outlook): Supply[] {
  const band = bandOf(c, g);
  const { holders } = band;
  const meals = outlook.arrival === null ? null : outlook.meals;
  const supplies: Supply[] = [];

  const daily = c.house.food === 'pounds' ? dailyShares(c, g, band) * c.house.driedPoundsADay : 0;
  if (daily) {
    const { held, needed } = FOOD.reckon(c, g, outlook);
    supplies.push(supply(FOOD.name, foodPounds(c, holders), held / daily, 'day', meals && needed / daily));
  }

  for (const feed of feedStoresOf(c, g))
    supplies.push(supply(`${capitalised(listed(feed.eaters))} feed`, feed.pounds, feed.days, 'day', meals));

  const nightly = c.house.countFirewood && band.members.length ? woodADay(c, g) : 0;
  if (nightly) {
    const { held, needed } = WOOD.reckon(c, g, outlook);
    supplies.push(supply(WOOD.name, held, held / nightly, 'night', meals === null ? null : needed / nightly));
  }
  return supplies;
}
