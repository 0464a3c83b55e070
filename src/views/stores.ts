import { woodMinutes } from '../rules/camp/fire';
import { woodADay } from '../rules/camp/tonight';
import type { Campaign } from '../rules/state/campaign';
import { dailyShares } from '../rules/food/meal';
import { foodDays } from '../rules/food/rations';
import { CRUMB } from '../rules/gear/items';
import {
  allEatDogFood,
  FEEDS,
  feedStoresOf,
  type FeedStore,
  FOOD,
  NO_DEMAND,
  poundsShort,
  WOOD,
} from '../rules/camp/provisions';
import { poundsHeld } from '../rules/gear/stock';
import { bandOf } from '../rules/party/bands';
import { HOUR } from '../rules/basics/calendar';
import { counted, pounds } from '../rules/basics/words';
import type { Outlook } from '../forecast/outlook';
import { why, type Tone, type Why } from './parts';
import { tiresByTheBook } from '../rules/animals/fatigue';
import { dailyFeed, DIETS } from '../rules/animals/feed';
import { sum } from '../rules/basics/sums';
import { usesWarmth } from '../rules/state/house/models';
import type { Group } from '../rules/state/group';
import { standingSpells } from '../rules/party/spells';

export type Needs = Pick<Outlook, 'arrival' | 'meals' | 'wood'>;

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

/** Null when there is no arrival to reckon to. */
function demandOf(outlook: Needs | null): Needs | null {
  return outlook?.arrival == null ? null : outlook;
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

function emptyWarning(days: number): string | null {
  return days + CRUMB >= 1 ? null : days < CRUMB ? 'None' : 'Under a day';
}

function daysText(days: number): string {
  return counted(Math.floor((days + CRUMB) * 2) / 2, 'day');
}

function foodStore(c: Campaign, g: Group, outlook: Needs | null): Store {
  const band = bandOf(c, g);
  const [fresh, dried] = [
    poundsHeld(c, band.holders, 'fresh-food'),
    poundsHeld(c, band.holders, 'dried-food'),
  ];
  const held = foodDays(c, band.holders);
  const byWeight = c.house.food === 'pounds';
  const daily = dailyShares(c, g, band);

  const demand = byWeight ? demandOf(outlook) : null;
  const needed = demand && FOOD.reckon(c, g, demand).needed;
  const lacking = demand && poundsShort(c, g, FOOD, demand);
  const { driedPoundsADay } = c.house;
  const conjured = standingSpells(c, band.members, 'meal').length > 0;
  return {
    name: byWeight ? 'Food' : 'Real food',
    text: `${daily ? `${daysText(held / daily)}, ` : ''}${pounds(fresh + dried)}`,
    ...gauge(held * driedPoundsADay, needed, daily * 10 * driedPoundsADay),
    short: lacking ? `${pounds(lacking)} short` : daily && byWeight ? emptyWarning(held / daily) : null,
    why: why(
      'food.rations',
      'Food',
      `${pounds(fresh)} fresh and ${pounds(dried)} dried: ${counted(held, 'day')} of food for one.`,
      `Each meal takes ${counted(daily, 'share')} from the stores${conjured ? ', unless a standing spell feeds them' : ''}.`,
      needed !== null &&
        `${counted(outlook?.meals ?? 0, 'meal')} on the way, which is ${pounds(needed)} of dried rations.`,
    ),
  };
}

/** A fire for warmth varies by the hour, so its wood is told in days. */
function woodLasts(c: Campaign, g: Group, held: number): string {
  const { plan, poundsAnHour } = g.camp.fire;
  const daily = plan === 'needed' && usesWarmth(c) && woodADay(c, g);
  if (daily) return daysText(held / daily);
  return `${Math.floor(woodMinutes(c, g, plan === 'needed' ? 1 : poundsAnHour) / HOUR)} h`;
}

function woodStore(c: Campaign, g: Group, outlook: Needs | null): Store {
  const demand = demandOf(outlook);
  const { needed, held } = WOOD.reckon(c, g, demand ?? NO_DEMAND);
  const lacking = demand && poundsShort(c, g, WOOD, demand);
  const { plan, poundsAnHour } = g.camp.fire;
  return {
    name: WOOD.name,
    text: `${woodLasts(c, g, held)}, ${pounds(held)}`,
    ...gauge(held, demand && needed, Math.max(24, 3 * woodADay(c, g))),
    short: lacking ? `${pounds(Math.ceil(lacking))} short` : null,
    why: why(
      WOOD.rule,
      WOOD.name,
      `${pounds(held)}, burning ${plan === 'needed' ? 'only what is needed' : `${pounds(poundsAnHour)} an hour`}.`,
      demand && (needed ? `The fires planned take ${pounds(needed)}.` : 'No fire is planned.'),
      !!lacking && 'Anyone with no job gathers wood in the evening when the night needs more.',
    ),
  };
}

function feedStore(c: Campaign, g: Group, supply: FeedStore, outlook: Needs | null): Store {
  const { eaters, days } = supply;
  const meat = allEatDogFood(c, g)
    ? DIETS.dog.name
    : dailyFeed(c, g, 'dog')
      ? 'Meat feed'
      : DIETS.axebeak.name;
  const name = eaters.includes('horse') ? DIETS.horse.name : meat;
  const demand = demandOf(outlook);
  const meals = demand && demand.meals;
  const lacking = demand && sum(eaters, (eater) => poundsShort(c, g, FEEDS[eater], demand));
  const daily = sum(eaters, (eater) => dailyFeed(c, g, eater));
  const needs = eaters.map((eater) => `${pounds(dailyFeed(c, g, eater))} a day for the ${eater}s.`);
  return {
    name,
    text: `${daysText(days)}, ${pounds(supply.pounds)}`,
    ...gauge(days, meals, 10),
    short: lacking ? `${pounds(lacking)} short` : emptyWarning(days),
    why: why(
      eaters.includes('horse') ? 'horses.care' : 'dogs.feed',
      name,
      `${pounds(supply.pounds)}, which lasts ${daysText(days)}.`,
      ...needs,
      meals !== null && `${counted(meals, 'feed')} on the way, which is ${pounds(meals * daily)}.`,
      !!lacking &&
        eaters.includes('dog') &&
        !tiresByTheBook(c) &&
        'After one short feed the dogs get nothing from rest, and soon can only be led at a walk. Fatty game, or a spell that feeds, can make it up.',
    ),
  };
}

export function feedStores(c: Campaign, g: Group, outlook: Needs | null): Store[] {
  return feedStoresOf(c, g).map((supply) => feedStore(c, g, supply, outlook));
}

/** Under Survival Dice, only while there is some. */
export function foodStores(c: Campaign, g: Group, outlook: Needs | null): Store[] {
  return c.house.food === 'pounds' || foodDays(c, bandOf(c, g).holders) > 0 ? [foodStore(c, g, outlook)] : [];
}

export function woodStores(c: Campaign, g: Group, outlook: Needs | null): Store[] {
  return c.house.countFirewood ? [woodStore(c, g, outlook)] : [];
}

/** Those that the campaign's rules use. */
export function allStores(c: Campaign, g: Group, outlook: Needs | null): Store[] {
  return [...foodStores(c, g, outlook), ...feedStores(c, g, outlook), ...woodStores(c, g, outlook)];
}
