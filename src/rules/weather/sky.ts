import type { Campaign } from '../state/campaign';
import { rollFace, type DiceState } from '../basics/dice/generator';
import { wrap } from '../basics/sums';
import { DAY, dayOf, HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { isSevere, type Spell, type Weather, WEATHER_NAMES } from '../state/weather';
import { stopClock, type Table } from '../state/table';
import { type Sentence, say } from '../basics/sentences';
import { mainGroup } from '../state/group';

export const BLOCKS_FROM = 6 * HOUR;

export function spellAt(c: Campaign, moment: number): Spell | undefined {
  return c.sky.spells.find((spell) => spell.to > moment);
}

export function weatherAt(c: Campaign, moment: number): Weather {
  return spellAt(c, moment)?.weather ?? 'calm';
}

export function weatherOfFace({ house }: Campaign, face: number): Weather {
  const { calm, blowing, howling } = house.weatherUpTo;
  return face <= calm ? 'calm' : face <= blowing ? 'blowing' : face <= howling ? 'howling' : 'blizzard';
}

/** "8–14"; empty for weather that no d20 gives. */
export function facesText(c: Campaign, weather: Weather): string {
  const faces = Array.from({ length: 20 }, (_, i) => i + 1).filter(
    (face) => weatherOfFace(c, face) === weather,
  );
  return faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : faces.join('');
}

interface Span {
  from: number;
  to: number;
}

const LONGEST_BLIZZARD = 8 * HOUR;

function blizzardMinutes(stream: { dice: DiceState }): number {
  return (rollFace(stream, 4) + rollFace(stream, 4)) * HOUR;
}

function within(spells: Spell[], { from, to }: Span): Spell[] {
  return spells
    .filter((spell) => spell.to > from && spell.from < to)
    .map((spell) => ({ ...spell, from: Math.max(spell.from, from), to: Math.min(spell.to, to) }));
}

function blizzardUntil(end: number, { from, to }: Span, face: number | null): Spell[] {
  const blizzard: Spell = { from, to: Math.min(end, to), weather: 'blizzard', face };
  return end < to ? [blizzard, { from: end, to, weather: 'howling', face, afterBlizzard: true }] : [blizzard];
}

/** Spelled out, since a spread with keys after it is many times slower, and a forecast makes these by the thousand. */
function filling({ from, to }: Span, weather: Weather, face: number | null): Spell[] {
  return [{ from, to, weather, face }];
}

/** One d20's worth of weather. */
export function rollBlock(c: Campaign, stream: { dice: DiceState }, block: Span): Spell[] {
  const face = rollFace(stream, 20);
  const weather = weatherOfFace(c, face);
  if (weather !== 'blizzard' || c.house.blizzardFillsBlock) return filling(block, weather, face);
  return blizzardUntil(block.from + blizzardMinutes(stream), block, face);
}

function blockAt({ house }: Campaign, moment: number): Span {
  const size = house.weatherBlockHours * HOUR;
  const from = moment - wrap(moment - BLOCKS_FROM, size);
  return { from, to: from + size };
}

/** What the same roll gave: the spell itself, or a blizzard together with the winds after it. */
export function spanRolledWith({ sky: { spells } }: Campaign, spell: Spell): Span {
  const index = spells.indexOf(spell);
  const [before, after] = [spells[index - 1], spells[index + 1]];
  return {
    from: spell.afterBlizzard && before?.face === spell.face ? before.from : spell.from,
    to: after?.afterBlizzard && after.face === spell.face ? after.to : spell.to,
  };
}

function rollBlocks(c: Campaign, from: number, until: number): Spell[] {
  const spells: Spell[] = [];
  for (let start = from; start < until;) {
    const block = blockAt(c, start);
    const rolled = rollBlock(c, c.sky, block);
    spells.push(...(start === block.from ? rolled : within(rolled, { from: start, to: block.to })));
    start = block.to;
  }
  return spells;
}

/** Keeps the weather rolled from the start of today until at least `until`. */
export function rollAhead(c: Campaign, until = c.now + 2 * DAY): void {
  const { spells } = c.sky;
  const today = dayOf(c.now) * DAY;
  while (spells[0] && spells[0].to <= today) spells.shift();

  // The clock was set back: fill the gap, unless the weather already rolled is too far off to matter.
  const known = spells[0]?.from ?? today;
  if (known > today + 30 * DAY) spells.length = 0;
  else if (known > today) spells.unshift(...within(rollBlocks(c, today, known), { from: today, to: known }));

  const end = spells.at(-1)?.to ?? today;
  if (end < until) spells.push(...rollBlocks(c, end, until));
}

export function setWeather(c: Campaign, wanted: Spell): void {
  rollAhead(c, wanted.to);
  c.sky.spells = [
    ...within(c.sky.spells, { from: -Infinity, to: wanted.from }),
    wanted,
    ...within(c.sky.spells, { from: wanted.to, to: Infinity }),
  ];
}

/** The rest of the present block as the party might find it. A rolled blizzard has lasted this long, so it is 2d4 hours given that. */
function restOfBlock(c: Campaign, { weather, face }: Spell): Spell[] {
  const block = blockAt(c, c.now);
  const blowsOut = weather === 'blizzard' && face !== null && !c.house.blizzardFillsBlock;
  if (!blowsOut || c.now >= block.from + LONGEST_BLIZZARD) return filling(block, weather, face);
  let end = block.from;
  while (end <= c.now) end = block.from + blizzardMinutes(c.sky);
  return blizzardUntil(end, block, face);
}

/** The party can see the present weather, but not how long it will last or what follows. Those are rolled from `dice`. */
export function rollAfresh(c: Campaign, dice: DiceState): void {
  const present = spellAt(c, c.now);
  Object.assign(c.sky, { dice });
  c.sky.spells = present ? restOfBlock(c, present) : [];
  rollAhead(c);
}

function feltAs(c: Campaign, weather: Weather): Sentence {
  return say`${{ fahrenheit: c.house.airF + c.house.windChillF[weather] }}`;
}

export function feelsLike(c: Campaign, weather: Weather): string {
  return feltAs(c, weather).text;
}

const ONSETS: Record<Weather, string> = {
  calm: 'The wind drops to a calm.',
  blowing: 'The weather turns to blowing winds.',
  howling: 'The weather turns to howling winds.',
  'ice-storm': 'An ice storm begins.',
  blizzard: 'A blizzard begins.',
};

function announce(c: Campaign, table: Table, spell: Spell): void {
  const details = [
    spell.face === null ? 'Set by the DM.' : `The d20 for this block was ${spell.face}.`,
    say`It feels like ${feltAs(c, spell.weather)}.`,
  ];
  const text = spell.afterBlizzard
    ? 'The blizzard blows itself out, and leaves howling winds.'
    : ONSETS[spell.weather];
  const weight = isSevere(spell.weather) ? 'notable' : 'routine';
  table.tell?.({
    kind: 'weather',
    rule: 'weather.table',
    to: 'all',
    weight,
    beat: { deed: 'weathered', name: WEATHER_NAMES[spell.weather].toLowerCase() },
    bearings: 'sure',
    text,
    details,
  });
}

/** For weather that the DM has changed on the spot, which the players feel at once. */
export function announceChange(c: Campaign, table: Table, was: Weather): void {
  const spell = spellAt(c, c.now);
  if (spell && spell.weather !== was) announce(c, table, spell);
}

/** When the present weather ends, as far as it has been rolled. */
function endOfWeather({ sky: { spells }, now }: Campaign, weather: Weather): number {
  let end = Infinity;
  for (const spell of spells) {
    if (spell.to <= now) continue;
    if (spell.weather !== weather) break;
    end = spell.to;
  }
  return end;
}

/** It is told once, and a blizzard stops the clock for each group that it catches out of town. */
export const weatherTurns: TimedRule = {
  dueIn: (c, _, { weather }) => endOfWeather(c, weather) - c.now,
  pass(c, g, table, { weather, spots }) {
    rollAhead(c);
    const spell = spellAt(c, c.now);
    if (c.sky.lashed.length && !(isSevere(weather) && isSevere(weatherAt(c, c.now)))) c.sky.lashed = [];
    if (!spell || spell.weather === weather) return;
    if (table.tell && g === mainGroup(c)) announce(c, table, spell);
    const outOfTown = !g.search && spots.some((spot) => spot.shelter !== 'town');
    if (spell.weather === 'blizzard' && outOfTown) stopClock(table, 'blizzard', ONSETS.blizzard);
  },
};
