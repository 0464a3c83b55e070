import * as v from 'valibot';
import { command } from '../state/command';
import { Moment, StepMinutes } from '../basics/fields';
import { clockText, DAY } from '../basics/calendar';
import { WEATHER_NAMES, WEATHERS } from '../state/weather';
import { announceChange, rollBlock, setWeather, spanRolledWith, spellAt, weatherAt } from './sky';
import { refuse } from '../basics/refusal';
import { dayText } from '../state/dates';
import { say } from '../basics/sentences';

export const weatherCommands = {
  setWeather: command({
    input: v.object({ weather: v.picklist(WEATHERS), from: v.optional(Moment), minutes: StepMinutes }),
    label: (_, _g, { weather }) => `Set the weather to ${WEATHER_NAMES[weather].toLowerCase()}`,
    run(c, _, table, { weather, minutes, from = c.now }) {
      if (from < c.now || from > c.now + 60 * DAY)
        refuse('Start it between now and 60 days from now.', 'from');
      const was = weatherAt(c, c.now);
      setWeather(c, { from, to: from + minutes, weather, face: null });
      const start = from === c.now ? '' : ` from ${clockText(from)} ${dayText(c, from)}`;
      const text = say`The DM sets the weather: ${WEATHER_NAMES[weather].toLowerCase()} for ${{ minutes }}${start}.`;
      table.tell?.({ kind: 'weather', rule: 'weather.table', to: 'dm', text });
      announceChange(c, table, was);
    },
  }),

  rerollWeather: command({
    input: v.object({ at: Moment }),
    label: () => 'Reroll the weather',
    run(c, _, table, { at }) {
      const spell = spellAt(c, at);
      if (!spell || spell.to <= c.now) refuse('That weather is not in the forecast.');
      const was = weatherAt(c, c.now);
      const span = spanRolledWith(c, spell);
      const from = Math.max(span.from, c.now);
      // From the campaign's dice, so that the blocks after this one stay as they would have been.
      const spells = rollBlock(c, c, { from, to: span.to });
      for (const rolled of spells) setWeather(c, rolled);
      const outcome = spells.map(({ weather }) => WEATHER_NAMES[weather].toLowerCase()).join(', then ');
      table.tell?.({
        kind: 'weather',
        rule: 'weather.table',
        to: 'dm',
        text: `The DM rerolls the weather from ${clockText(from)} ${dayText(c, from)}: ${outcome}.`,
        details: [`The d20 was ${spells[0]?.face}.`],
      });
      announceChange(c, table, was);
    },
  }),

  setAurora: command({
    input: v.object({ aurora: v.boolean() }),
    label: (_, _g, { aurora }) => (aurora ? 'Light the aurora' : 'End the aurora'),
    run(c, _, table, { aurora }) {
      c.sky.aurora = aurora;
      table.tell?.({
        kind: 'weather',
        rule: 'time.light',
        to: 'all',
        text: aurora ? 'The aurora lights the sky.' : 'The aurora fades.',
      });
    },
  }),
};
