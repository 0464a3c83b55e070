import * as v from 'valibot';
import { clockText } from '../../basics/calendar';
import { Id, Name, wholeOr } from '../../basics/fields';
import { checkRoom, find, refuse } from '../../basics/refusal';
import { say, type Words } from '../../basics/sentences';
import { duration } from '../../basics/words';
import { delayed, nextMove, progressOf, rerouted, roundFrom } from '../../events/rounds';
import { comeAndGo, findTogether, type Call } from '../../events/timetables';
import { newId, type Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { dateText } from '../../state/dates';
import { LONGEST_STAGE, MOST_TIMETABLES, Site, Stages, type Round, type Timetable } from '../../state/events';
import { playedGroups } from '../../state/group';
import type { Table } from '../../state/table';
import { checkedMoment, ClockSetting } from '../time/clock-setting';

export function timetableById(c: Campaign, id: string): Timetable {
  return find(c.timetables, id, 'timetable');
}

function roundOf({ round }: Timetable): Round {
  return round ?? refuse('That timetable has not been started.');
}

function note(table: Table, text: Words): void {
  table.tell?.({ kind: 'ruling', rule: 'event.timetables', to: 'dm', text });
}

function change(c: Campaign, old: Timetable, part: Partial<Timetable>): void {
  c.timetables = c.timetables.map((one) => (one === old ? { ...old, ...part } : one));
}

/** An arrival that the change has brought to this minute, or to before it, is played out now, as the clock will not come to it. */
function setRound(c: Campaign, table: Table, old: Timetable, round: Round, text: Words): void {
  const told = old.round?.visits.filter(({ from }) => from === c.now).map(({ name }) => name) ?? [];
  change(c, old, { round });
  note(table, text);
  comeAndGo(
    c,
    table,
    ({ mover, visit }) => mover.id === old.id && visit.from === c.now && !told.includes(visit.name),
  );
  const was = old.round && progressOf(old.round, c.now);
  const isNews = ({ mover, visit }: Call): boolean =>
    mover.id === old.id && visit.from < c.now && !(was?.state === 'there' && was.visit.place === visit.place);
  for (const g of playedGroups(c)) findTogether(c, g, table, isNews);
}

export const timetableCommands = {
  addTimetable: command({
    input: v.object({
      name: Name,
      secret: v.optional(v.boolean(), true),
      origin: v.optional(v.nullable(Site), null),
      stops: Stages,
    }),
    label: () => 'Add a timetable',
    run(c, _, table, given) {
      checkRoom(c.timetables, MOST_TIMETABLES, 'timetables');
      c.timetables = [...c.timetables, { id: newId(c, 'timetable'), ...given, round: null }];
      note(table, say`${given} is given a timetable.`);
    },
  }),

  editTimetable: command({
    input: v.object({
      timetable: Id,
      name: v.optional(Name),
      secret: v.optional(v.boolean()),
      origin: v.optional(v.nullable(Site)),
      stops: v.optional(Stages),
    }),
    label: () => 'Edit a timetable',
    run(c, _, table, input) {
      const old = timetableById(c, input.timetable);
      const { name = old.name, secret = old.secret, origin = old.origin, stops = old.stops } = input;
      change(c, old, { name, secret, origin, stops });
      const text = say`The timetable is changed for ${{ name }}.`;
      // A corrected timetable is run again from the same start.
      if (old.round && input.stops)
        setRound(c, table, timetableById(c, old.id), roundFrom({ origin, stops }, old.round.since), text);
      else note(table, text);
    },
  }),

  removeTimetable: command({
    input: v.object({ timetable: Id }),
    label: () => 'Remove a timetable',
    run(c, _, table, input) {
      const mover = timetableById(c, input.timetable);
      c.timetables = c.timetables.filter((one) => one !== mover);
      note(table, say`${mover} is taken off the calendar.`);
    },
  }),

  startTimetable: command({
    input: v.object({ timetable: Id, at: v.optional(ClockSetting) }),
    label: () => 'Start a timetable',
    run(c, _, table, { timetable, at }) {
      const mover = timetableById(c, timetable);
      const since = at ? checkedMoment(c, at, 'at.') : c.now;
      const when = since === c.now ? '' : ` at ${clockText(since)}, ${dateText(c, since)}`;
      setRound(c, table, mover, roundFrom(mover, since), say`${mover} sets out${when}.`);
    },
  }),

  delayTimetable: command({
    input: v.object({ timetable: Id, minutes: wholeOr('Enter how long.', -LONGEST_STAGE, LONGEST_STAGE) }),
    label: (_, _g, { minutes }) => `${minutes < 0 ? 'Hurry' : 'Delay'} a timetable`,
    run(c, _, table, { timetable, minutes }) {
      const mover = timetableById(c, timetable);
      const next = nextMove(roundOf(mover), c.now) ?? refuse('It has made its last stop.');
      if (!minutes) refuse('Enter how long.', 'minutes');
      if (next + minutes < c.now)
        refuse(
          `It can gain ${duration(next - c.now)} at most before its next move. Reroute it instead.`,
          'minutes',
        );
      const text = say`${mover} ${minutes < 0 ? 'gains' : 'is delayed by'} ${{ minutes: Math.abs(minutes) }}.`;
      setRound(c, table, mover, delayed(roundOf(mover), c.now, minutes), text);
    },
  }),

  rerouteTimetable: command({
    input: v.object({ timetable: Id, stops: Stages }),
    label: () => 'Reroute a timetable',
    run(c, _, table, { timetable, stops }) {
      const mover = timetableById(c, timetable);
      setRound(c, table, mover, rerouted(roundOf(mover), c.now, stops), say`${mover} changes its route.`);
    },
  }),

  endTimetable: command({
    input: v.object({ timetable: Id }),
    label: () => 'End a timetable',
    run(c, _, table, { timetable }) {
      const mover = timetableById(c, timetable);
      change(c, mover, { round: null });
      note(table, say`${mover} goes no further.`);
    },
  }),
};
