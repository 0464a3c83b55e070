import { DAY } from '../rules/basics/calendar';
import type { Command } from '../rules/play/command-list';
import { newCampaign } from '../rules/play/new-campaign';
import { prepare } from '../rules/play/prepare';
import { Rehearsal } from '../rules/play/rehearsal';
import { mainGroup } from '../rules/state/group';
import type { HouseRules } from '../rules/state/house/schema';
import { setWeather } from '../rules/weather/sky';
import { HORIZON_DAYS, outlookOf } from './outlook';

/** The trip by which sets of rules are compared: one outfitted traveller, over the tundra in a calm. */
export const SHORT_TRIP = { miles: 14, dogs: 6 };

/** From setting out in the morning to arriving, by the day's routine, so halts and nights count. */
export function shortTripMinutes(house: HouseRules, way: 'sled' | 'foot'): number {
  const c = { ...newCampaign({ name: 'Short trip', seed: 1, home: 'Home' }), house };
  const g = mainGroup(c);
  setWeather(c, { from: c.now, to: c.now + HORIZON_DAYS * DAY, weather: 'calm', face: null });
  const steps: Command[] = [
    {
      type: 'addMember',
      sheet: { name: 'Traveller', scores: { str: 18, dex: 10, con: 14, int: 10, wis: 10, cha: 10 } },
    },
    ...(way === 'sled' ? [{ type: 'addTeam', dogs: SHORT_TRIP.dogs } as const] : []),
    { type: 'outfit' },
    { type: 'balanceLoads' },
    { type: 'typeLegs', destination: 'Away', legs: [{ miles: SHORT_TRIP.miles, terrain: 'tundra' }] },
  ];
  for (const step of steps) prepare(c, g, step).run(new Rehearsal());
  return (outlookOf(c, g).arrival ?? Infinity) - c.now;
}
