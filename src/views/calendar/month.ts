import {
  clockText,
  dateOfDay,
  DAY,
  dayOf,
  FESTIVALS,
  HOUR,
  moonAge,
  nextMoon,
} from '../../rules/basics/calendar';
import { wrap } from '../../rules/basics/sums';
import { dayLived, partyWhere, weatherOn, type DayLived } from '../../rules/events/past';
import type { Campaign } from '../../rules/state/campaign';
import { dateText } from '../../rules/state/dates';
import { WEATHER_NAMES, WEATHERS, type Weather } from '../../rules/state/weather';
import { agendaOf, type Item } from './agenda';
import { optionsFrom, type Option } from '../parts';
import { Group } from '../../rules/state/group';

const MONTH_DAYS = 30;
const ITEMS_SHOWN = 2;

interface Day {
  day: number;
  date: string;
  tense: 'past' | 'today' | 'future';
  /** From 0 at new, through a half at full. */
  moon: number;
  /** Empty but on the day of a new or a full moon. */
  moonText: string;
  where: string;
  weather: { kind: Weather | null; name: string; from: number; to: number }[];
}

export interface DayCell extends Day {
  /** Its number, or its festival's name. */
  label: string;
  festival: boolean;
  harshest: string;
  items: Pick<Item, 'kind' | 'name'>[];
  more: number;
}

export interface MonthView {
  title: string;
  days: DayCell[];
  /** The kinds of weather that it shows, for its key. */
  weathers: Option<Weather>[];
  /** A day in each of the months on either side. There is none before Day 1. */
  earlier: number | null;
  later: number;
}

function isFestival(c: Campaign, day: number): boolean {
  return c.house.calendar === 'harptos' && FESTIVALS.includes(dateOfDay(day).month);
}

/** A festival goes with the month before it. */
function monthAround(c: Campaign, day: number): { first: number; count: number; title: string } {
  if (c.house.calendar === 'days') {
    const first = day - wrap(day - c.firstDay, MONTH_DAYS);
    const number = first - c.firstDay + 1;
    return { first, count: MONTH_DAYS, title: `Days ${number} to ${number + MONTH_DAYS - 1}` };
  }
  if (isFestival(c, day)) return monthAround(c, day - 1);
  const date = dateOfDay(day);
  const first = day - date.day + 1;
  let count = MONTH_DAYS;
  while (isFestival(c, first + count)) count++;
  return { first, count, title: `${date.month} ${date.year}` };
}

function spellsOf(hours: DayLived['weather']): Day['weather'] {
  const spells: Day['weather'] = [];
  hours.forEach((kind, hour) => {
    const last = spells.at(-1);
    if (last?.kind === kind) last.to = hour + 1;
    else spells.push({ kind, name: kind ? WEATHER_NAMES[kind] : '', from: hour, to: hour + 1 });
  });
  return spells.some(({ kind }) => kind) ? spells : [];
}

function moonText(day: number): string {
  const [dark, full] = [nextMoon('new', day * DAY), nextMoon('full', day * DAY)];
  if (dayOf(dark) === day) return `New moon at ${clockText(dark)}`;
  return dayOf(full) === day ? `Full moon at ${clockText(full)}` : '';
}

function dayOn(c: Campaign, g: Group, day: number): Day {
  const today = dayOf(c.now);
  const lived =
    day < today
      ? dayLived(c, g, day)
      : { where: day === today ? partyWhere(c, g) : '', weather: weatherOn(c, day) };
  return {
    day,
    date: dateText(c, day * DAY),
    tense: day < today ? 'past' : day === today ? 'today' : 'future',
    moon: moonAge(day * DAY + 12 * HOUR),
    moonText: moonText(day),
    where: lived?.where ?? '',
    weather: spellsOf(lived?.weather ?? []),
  };
}

const RANK: Item['kind'][] = ['deadline', 'event', 'visit', 'delivery', 'call', 'wages'];

function cellOf(c: Campaign, g: Group, day: number, agenda: Item[]): DayCell {
  const base = dayOn(c, g, day);
  const festival = isFestival(c, day);
  const date = dateOfDay(day);
  const harshest = WEATHERS.findLast((weather) => base.weather.some(({ kind }) => kind === weather));
  const named = new Map(agenda.map(({ kind, name }) => [`${kind} ${name}`, { kind, name }]));
  const items = [...named.values()].sort((a, b) => RANK.indexOf(a.kind) - RANK.indexOf(b.kind));
  return {
    ...base,
    label: festival ? date.month : String(c.house.calendar === 'days' ? day - c.firstDay + 1 : date.day),
    festival,
    harshest: harshest ? WEATHER_NAMES[harshest] : '',
    items: items.slice(0, ITEMS_SHOWN),
    more: Math.max(0, items.length - ITEMS_SHOWN),
  };
}

/** Wages would fill every day of the month, so it shows them only where they begin or change. */
function lessUsualWages(agenda: Item[], dayBefore: Item[] = []): Item[] {
  const usual = dayBefore.find(({ kind }) => kind === 'wages');
  return agenda.filter(({ kind, name }) => kind !== 'wages' || name !== usual?.name);
}

export function monthView(c: Campaign, g: Group, day: number): MonthView {
  const { first, count, title } = monthAround(c, day);
  const days = agendaOf(c, first, count).map((agenda, index, all) =>
    cellOf(c, g, first + index, lessUsualWages(agenda, all[index - 1])),
  );
  const seen = new Set(days.flatMap(({ weather }) => weather.map(({ kind }) => kind)));
  return {
    title,
    days,
    weathers: optionsFrom(WEATHER_NAMES).filter(({ value }) => seen.has(value)),
    earlier: c.house.calendar === 'days' && first <= c.firstDay ? null : first - 1,
    later: first + count,
  };
}

export function dayView(c: Campaign, g: Group, day: number): Day & { weatherText: string; items: Item[] } {
  const base = dayOn(c, g, day);
  const spells = base.weather.filter(({ kind }) => kind);
  const weatherText = spells.map(({ name, from }) => `${name} from ${clockText(from * HOUR)}.`).join(' ');
  return { ...base, weatherText, items: agendaOf(c, day, 1).flat() };
}
