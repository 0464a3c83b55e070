import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { maxWarmth, warmthOf } from '../../cold/warmth';
import { command } from '../../state/command';
import { amount, Id, whole } from '../../basics/fields';
import { shortRestsLeft } from '../../rest/limits';
import { number } from '../../basics/words';
import { capHp } from '../../party/hit-points';
import {
  longRestsLeft,
  packLimit,
  memberById,
  proficiencyOf,
  scoreOf,
  audienceFor,
} from '../../party/members';
import { Member, WARMTH_POINT } from '../../state/party';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';

const Counters = v.object({
  warmth: amount(0, 1000),
  con: whole(1, 30),
  survivalDie: Member.entries.survivalDie,
  packUses: whole(0, 20),
  longRests: whole(0, 20),
  shortRests: whole(0, 20),
  comfortCutOff: v.boolean(),
});
export type Counters = v.InferOutput<typeof Counters>;

const NAMES: Record<keyof Counters, string> = {
  warmth: 'warmth',
  con: 'CON',
  survivalDie: 'Survival Die',
  packUses: 'pack uses',
  longRests: 'long rests left',
  shortRests: 'short rests left',
  comfortCutOff: 'comfort cut off',
};

/** What the optional models keep for a member, as the DM reads and sets it. */
export function countersOf(c: Campaign, member: Member): Counters {
  const { survivalDie, packUses, comfortCutOff } = member;
  return {
    warmth: warmthOf(c, member),
    con: scoreOf(member, 'con'),
    survivalDie,
    packUses,
    longRests: longRestsLeft(member),
    shortRests: shortRestsLeft(c, member),
    comfortCutOff,
  };
}

export function mostOf(
  c: Campaign,
  member: Member,
): Record<'warmth' | 'con' | 'packUses' | 'longRests' | 'shortRests', number> {
  return {
    warmth: maxWarmth(c, member),
    con: member.scores.con,
    packUses: packLimit(member),
    longRests: proficiencyOf(member),
    shortRests: c.house.shortRests,
  };
}

export const counterCommands = {
  setCounters: command({
    input: v.object({ member: Id, ...v.partial(Counters).entries }),
    label: (c, _, { member }) => `Change ${memberById(c, member).name}’s counters`,
    run(c, _, table, { member: id, ...given }) {
      const member = memberById(c, id);
      const [before, most] = [countersOf(c, member), mostOf(c, member)];
      for (const [key, limit] of Object.entries(most))
        if ((given[key as keyof typeof most] ?? 0) > limit) refuse(`Their most is ${limit}.`, key);
      const { warmth, con, longRests, shortRests, ...plain } = { ...before, ...given };
      Object.assign(member, plain, {
        warmth: Math.round(warmth * WARMTH_POINT),
        conLost: most.con - con,
        longRestsSpent: most.longRests - longRests,
        shortRestsSpent: most.shortRests - shortRests,
      });
      capHp(c, member);

      const after = countersOf(c, member);
      const shown = (value: number | boolean): string =>
        typeof value === 'number' ? number(value) : value ? 'yes' : 'no';
      const changes = (Object.keys(NAMES) as (keyof Counters)[])
        .filter((key) => before[key] !== after[key])
        .map((key) => `${NAMES[key]} ${shown(before[key])} to ${shown(after[key])}`);
      if (changes.length)
        table.tell?.({
          kind: 'health',
          who: [member],
          to: audienceFor(member),
          text: say`${member}: ${changes}.`,
        });
    },
  }),
};
