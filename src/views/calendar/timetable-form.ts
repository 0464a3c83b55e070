import { quoted } from '../../import/found';
import { readTimetable, titleHint } from '../../import/timetable';
import { HOUR, timeOfDay } from '../../rules/basics/calendar';
import { orRefusal, Refusal, refuse } from '../../rules/basics/refusal';
import { roundFrom, stopsLeft } from '../../rules/events/rounds';
import { siteName } from '../../rules/events/timetables';
import { oneNamed, placeNamed } from '../../rules/map/places';
import { timetableById } from '../../rules/play/events/timetable-commands';
import type { Campaign } from '../../rules/state/campaign';
import type { Site, Stage } from '../../rules/state/events';
import { briefly } from './races';
import { visitText } from './screen';

function cellOf(name: string): string {
  return /[,;|"\t\n]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

/** To the minute, so that it reads back as it was. */
function spanText(minutes: number): string {
  const odd = minutes % HOUR;
  return odd && minutes > odd ? `${briefly(minutes - odd)} ${odd} min` : briefly(minutes);
}

function textOf(c: Campaign, origin: Site | null, stops: readonly Stage[]): string {
  const lines = stops.map(
    (stop) => `${cellOf(siteName(c, stop))}, ${spanText(stop.travel)}, ${spanText(stop.stay)}`,
  );
  return [...(origin ? [cellOf(siteName(c, origin))] : []), ...lines].join('\n');
}

export interface TimetableForm {
  name: string;
  secret: boolean;
  text: string;
  offMap: boolean;
  isStarted: boolean;
}

export interface WhichStops {
  id: string | null;
  /** Those still to come, in place of the whole timetable. */
  rerouting: boolean;
}

export function timetableForm(c: Campaign, { id, rerouting }: WhichStops): TimetableForm {
  if (id === null) return { name: '', secret: true, text: '', offMap: false, isStarted: false };
  const { name, secret, round, ...whole } = timetableById(c, id);
  const { origin, stops } = rerouting && round ? { origin: null, stops: stopsLeft(round, c.now) } : whole;
  const offMap = [origin, ...stops].some((site) => site && !placeNamed(c, siteName(c, site)));
  return { name, secret, text: textOf(c, origin, stops), offMap, isStarted: !!round };
}

export interface TypedStops extends WhichStops {
  text: string;
  /** Whether a name that the map does not have is meant, and not a slip. */
  offMap: boolean;
}

export interface StopsPreview {
  origin: Site | null;
  stops: Stage[];
  rows: { name: string; offMap: boolean; travel: string; stay: string; times: string }[];
  problem: string | null;
}

function whyNoStop(c: Campaign, name: string): string {
  const region = oneNamed(c.regions, name);
  return region
    ? `${region.name} is a whole region. Add a place there on Map, or allow stops that are off the map.`
    : `there is no ${quoted(name)} on the map.`;
}

function read(c: Campaign, { id, rerouting, text, offMap }: TypedStops): StopsPreview {
  function siteOf({ line, name }: { line: number; name: string }, hint = ''): Site {
    const place = placeNamed(c, name);
    if (!place && !offMap) refuse(`Line ${line}: ${whyNoStop(c, name)} ${hint}`.trimEnd());
    return { name: place?.name ?? name, place: place?.id ?? null };
  }
  const typed = readTimetable(text, timeOfDay(c.now));
  const isAlone = typed.origin?.line !== typed.stops[0]?.line;
  const origin = typed.origin && siteOf(typed.origin, isAlone ? titleHint(typed.origin.line) : '');
  const stops = typed.stops.map((stop) => ({ ...siteOf(stop), travel: stop.travel, stay: stop.stay }));
  const since = c.timetables.find((one) => one.id === id)?.round?.since ?? c.now;
  const { visits } = roundFrom({ origin, stops }, rerouting ? Math.max(since, c.now) : since);
  const rows = visits.map((visit, index) => ({
    name: visit.name,
    offMap: visit.place === null,
    travel: spanText(stops[index]?.travel ?? 0),
    stay: spanText(visit.to - visit.from),
    times: visitText(c, visit),
  }));
  return { origin, stops, rows, problem: null };
}

export function stopsPreview(c: Campaign, typed: TypedStops): StopsPreview {
  const preview = orRefusal(() => read(c, typed));
  return preview instanceof Refusal
    ? { origin: null, stops: [], rows: [], problem: preview.message }
    : preview;
}
