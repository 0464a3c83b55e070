import { woodMinutes, type FireState } from '../../rules/camp/fire';
import {
  isCovered,
  SHELTER_KINDS,
  SHELTER_NAMES,
  SITES,
  type Camp,
  type Shelter,
} from '../../rules/camp/schema';
import { shelterRoom, SLEEPS } from '../../rules/camp/shelter';
import { scratchCopy, type Campaign } from '../../rules/campaign';
import { nextMealAt, planMeal } from '../../rules/food/meal';
import { foodDays, shareOut } from '../../rules/food/rations';
import { bands, mainBand } from '../../rules/party/bands';
import type { Member } from '../../rules/party/schema';
import { clockText, dayOf, dayText } from '../../rules/time/calendar';
import { conditionsOf } from '../../rules/time/conditions';
import { minutesUntilBedtime } from '../../rules/travel/day';
import { inTown, whereText } from '../../rules/travel/whereabouts';
import { capitalised, counted, duration, names } from '../../rules/words';
import { memberRow, type MemberRow } from './members';
import { present, type Badge, type Option } from './parts';
import { rehearseNight, risksOf } from './rest';
import { foodStore, woodStore, type Store } from './stores';

export interface Camper extends MemberRow {
  sleepsIn: Shelter | null;
  shelter: string;
  shelters: Option<Shelter>[];
  bedroll: boolean;
  ration: Member['ration'];
  tonight: Badge[];
}

export interface CampView {
  title: string;
  inTown: boolean;
  pitched: boolean;
  resting: boolean;
  site: Camp['site'];
  sites: Option<Camp['site']>[];
  shelters: { kind: Shelter; name: string; room: string; sleepers: string[] }[];
  fire: { plan: Camp['fire']['plan']; poundsAnHour: number; status: Badge; burning: boolean; store: Store };
  meal: { status: string; plan: Badge[]; canServe: boolean; withoutWater: boolean; store: Store };
  campers: Camper[];
  bedtime: { minutes: number; text: string };
}

function fireStatus(c: Campaign, state: FireState): Badge {
  const statuses: Record<FireState, Badge> = {
    burning: {
      text: `Wood until ${clockText(c.now + woodMinutes(c))} ${dayText(c, c.now + woodMinutes(c))}`,
      tone: 'good',
    },
    magic: { text: 'Burning by magic', tone: 'good' },
    unlit: { text: c.camp.fire.plan === 'night' ? 'Lit for the long rest' : 'Not lit', tone: 'plain' },
    'no-wood': { text: 'No wood', tone: 'bad', icon: 'warning' },
    untended: { text: 'Nobody can tend it', tone: 'bad', icon: 'warning' },
    weather: { text: 'Needs a tent in this storm', tone: 'bad', icon: 'warning' },
  };
  return statuses[state];
}

function mealPlan(c: Campaign): Badge[] {
  if (inTown(c)) return [{ text: 'The inn provides', tone: 'good' }];
  const band = mainBand(c);
  const { boonMeals, eaters } = planMeal(c, band);
  const shares = [...shareOut(eaters, foodDays(c, band.holders))];
  const eating = (fits: (share: number) => boolean): Member[] =>
    shares.filter(([, share]) => fits(share)).map(([member]) => member);
  const [short, hungry] = [eating((share) => share > 0 && share < 1), eating((share) => share === 0)];
  return present<Badge>([
    ...boonMeals.map(({ boon, fed }): Badge => ({ text: `${boon.name} feeds ${fed.length}`, tone: 'good' })),
    short.length > 0 && { text: `Short rations: ${names(short)}`, tone: 'warn' },
    hungry.length > 0 && { text: `Nothing for ${names(hungry)}`, tone: 'bad' },
    !short.length && !hungry.length && { text: 'Everyone eats', tone: 'good' },
  ]);
}

export function campView(actual: Campaign): CampView {
  // Before camp is made, the screen shows the camp that there would be.
  const c = scratchCopy(actual);
  c.camp.pitched = !inTown(c);
  const conditions = conditionsOf(c, 'camp');
  const { spots } = conditions;
  const untilBedtime = c.rest ? 0 : minutesUntilBedtime(c);
  const night = rehearseNight(c, untilBedtime);
  const room = shelterRoom(c, mainBand(c), true);
  const offered = (rooms: typeof room): Shelter[] => SHELTER_KINDS.filter((kind) => rooms[kind]).reverse();
  const eaten = c.lastMealDay >= dayOf(c.now);
  return {
    title: inTown(c)
      ? capitalised(whereText(c))
      : `${actual.camp.pitched ? 'Camp' : 'A camp'} ${whereText(c)}`,
    inTown: inTown(c),
    pitched: actual.camp.pitched,
    resting: !!c.rest,
    site: c.camp.site,
    sites: SITES.map((value) => ({ value, label: value === 'open' ? 'Open ground' : SHELTER_NAMES[value] })),
    shelters: offered(room)
      .map((kind) => {
        const sleepers = spots
          .filter((spot) => spot.shelter === kind && !c.search?.lost.includes(spot.member.id))
          .map((spot) => spot.member.name);
        return {
          kind,
          name: SHELTER_NAMES[kind],
          room: room[kind] === Infinity ? '' : `${sleepers.length} of ${room[kind]}`,
          sleepers,
        };
      })
      .filter(({ kind, sleepers }) => kind !== 'open' || sleepers.length),
    fire: {
      plan: c.camp.fire.plan,
      poundsAnHour: c.camp.fire.poundsAnHour,
      status: fireStatus(c, conditions.fire),
      burning: spots.some((spot) => spot.byFire),
      store: woodStore(c, null),
    },
    meal: {
      status: eaten ? 'Eaten today' : `Due at ${clockText(nextMealAt(c))}`,
      plan: mealPlan(c),
      canServe: !eaten,
      withoutWater: c.withoutWater,
      store: foodStore(c, null),
    },
    campers: spots.map(({ member, shelter, bedroll }) => ({
      ...memberRow(c, member, conditions),
      sleepsIn: member.sleepsIn === shelter ? shelter : null,
      shelter: SHELTER_NAMES[shelter],
      shelters: offered(
        shelterRoom(c, bands(c).find((band) => band.members.includes(member)) ?? mainBand(c), true),
      ).map((value) => ({ value, label: SHELTER_NAMES[value] })),
      bedroll,
      ration: member.ration,
      tonight: risksOf(night, member),
    })),
    bedtime: { minutes: untilBedtime, text: `Until ${clockText(c.house.bedtime)}` },
  };
}
