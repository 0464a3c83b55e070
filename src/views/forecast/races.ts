import type { Forecast } from '../../forecast/forecast';
import { timingsOf, type Race } from '../../forecast/races';
import { capitalised, midSentence } from '../../rules/basics/words';
import { siteName } from '../../rules/events/timetables';
import type { Campaign } from '../../rules/state/campaign';
import { chanceOf, type Chance } from './chances';
import { whenText } from './names';

export interface RaceView {
  id: string;
  title: string;
  note: string;
  /** The chances are of getting there first, and of getting there before it leaves. There are none where the party stands. */
  stops: { name: string; when: string; chances: Chance[] }[];
}

function chancesOf(c: Campaign, race: Race): Chance[] {
  const { mover, visit, odds } = race;
  if (!odds) return [];
  const { before, during } = timingsOf(race, odds);
  const chance = (hits: number, title: string, at: number): Chance =>
    chanceOf(hits, odds.trips, {
      title,
      kind: 'hope',
      rule: 'event.timetables',
      note: `That is by ${whenText(c, at)}, making straight for ${siteName(c, visit)}. Half arrive by ${whenText(c, odds.arrivals.at(0.5))}.`,
    });
  return [
    chance(before, `There before ${midSentence(mover.name)}`, visit.from),
    chance(before + during, `There before ${midSentence(mover.name)} leaves`, visit.to),
  ];
}

export function raceViews({ campaign: c, races, odds }: Forecast): RaceView[] {
  return [...new Set(races.map(({ mover }) => mover))].map(({ id, name }) => ({
    id,
    title: `Racing ${midSentence(name)}`,
    note: `Straight to each stop, ${odds.trip.habits.hours} h a day`,
    stops: races
      .filter(({ mover }) => mover.id === id)
      .map((race) => ({
        name: capitalised(siteName(c, race.visit)),
        when:
          race.visit.from > c.now
            ? capitalised(whenText(c, race.visit.from))
            : `Until ${whenText(c, race.visit.to)}`,
        chances: chancesOf(c, race),
      })),
  }));
}
