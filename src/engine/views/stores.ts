import { woodMinutes } from '../../rules/camp/fire';
import type { Campaign } from '../../rules/campaign';
import { planMeal } from '../../rules/food/meal';
import { dailyFood, foodDays } from '../../rules/food/rations';
import { CRUMB } from '../../rules/gear/items';
import { poundsHeld } from '../../rules/gear/stock';
import { mainBand } from '../../rules/party/bands';
import { bandBoons } from '../../rules/party/boons';
import { HOUR } from '../../rules/time/calendar';
import { counted, number, pounds } from '../../rules/words';
import type { Outlook } from '../outlook';
import { why, type Tone, type Why } from './parts';

export interface Store {
  name: string;
  text: string;
  /** Shares of the bar. `needed` is null when there is no arrival to reckon to. */
  held: number;
  needed: number | null;
  short: string | null;
  tone: Tone;
  why: Why;
}

/** `ample` fills the bar when nothing is needed. */
function gauge(held: number, needed: number | null, ample: number): Pick<Store, 'held' | 'needed' | 'tone'> {
  const scale = Math.max(held, (needed ?? 0) * 1.15, needed ? 0 : ample, CRUMB);
  return {
    held: held / scale,
    needed: needed ? needed / scale : null,
    tone: held + CRUMB >= (needed ?? 0) ? 'good' : held < (needed ?? 0) / 2 ? 'bad' : 'warn',
  };
}

export function foodStore(c: Campaign, outlook: Outlook | null): Store {
  const band = mainBand(c);
  const [fresh, dried] = [
    poundsHeld(c, band.holders, 'fresh-food'),
    poundsHeld(c, band.holders, 'dried-food'),
  ];
  const held = foodDays(c, band.holders);
  const daily = dailyFood(c, planMeal(c, band, ['feeds-daily']).eaters);
  const fedOnce = daily - dailyFood(c, planMeal(c, band).eaters);
  const needed = outlook?.arrival == null ? null : Math.max(0, outlook.meals * daily - fedOnce);
  const lacking = (needed ?? 0) - held;
  return {
    name: 'Food',
    text: `${daily ? `${counted(Math.floor((held / daily + CRUMB) * 2) / 2, 'day')}, ` : ''}${pounds(fresh + dried)}`,
    ...gauge(held, needed, daily * 10),
    short: lacking > CRUMB ? `${pounds(lacking * c.house.driedPoundsADay)} short` : null,
    why: why(
      'food.rations',
      'Food',
      `${pounds(fresh)} fresh and ${pounds(dried)} dried: ${counted(held, 'day')} of food for one.`,
      `Each meal takes ${counted(daily, 'share')} from the stores.`,
      needed !== null &&
        `${counted(outlook?.meals ?? 0, 'meal')} on the way, which is ${pounds(needed * c.house.driedPoundsADay)} of dried rations.`,
    ),
  };
}

export function woodStore(c: Campaign, outlook: Outlook | null): Store {
  const band = mainBand(c);
  const { poundsAnHour } = c.camp.fire;
  const held = poundsHeld(c, band.holders, 'firewood');
  const magic = bandBoons(c, band, 'magic-fire').length > 0;
  const needed = outlook?.arrival == null || magic ? null : (outlook.fireMinutes / HOUR) * poundsAnHour;
  return {
    name: 'Firewood',
    text: `${counted(Math.floor(woodMinutes(c) / HOUR), 'hour')}, ${pounds(held)}`,
    ...gauge(held, needed, 24 * poundsAnHour),
    short: (needed ?? 0) > held + CRUMB ? `${pounds(Math.ceil((needed ?? 0) - held))} short` : null,
    why: why(
      'camp.fire',
      'Firewood',
      `${pounds(held)}, burning ${pounds(poundsAnHour)} an hour.`,
      needed !== null &&
        `The fires planned on the way last ${number(needed / poundsAnHour)} hours and take ${pounds(needed)}.`,
    ),
  };
}
