import { minutesRun } from '../../animals/fatigue';
import { say } from '../../basics/sentences';
import { travellers } from '../../party/members';
import { finishShortRest } from '../../rest/short';
import { beginRest } from '../../rest/tally';
import type { Animal } from '../../state/animals';
import type { Campaign } from '../../state/campaign';
import { withItsLost, type Group, partyWord } from '../../state/group';
import { SHORT_REST } from '../../state/rest';
import type { Stint, StintOf } from '../../state/stint';
import type { Table } from '../../state/table';
import { dogsRestingSince } from '../day/march';

/** It lasts until the teams are paid back, and doubles as a short rest where that is free and would clear some exhaustion. */
export function beginDogsRest(c: Campaign, g: Group, table: Table, teams: readonly Animal[][]): Stint {
  const minutes = Math.max(...teams.map(minutesRun));
  table.tell?.({
    kind: 'animals',
    rule: 'dogs.fatigue',
    to: 'all',
    text: say`The ${partyWord(c, g)} halts to rest the dogs for ${{ minutes }}.`,
  });
  const weary = c.house.recovery === 'all' && travellers(c, g).some((member) => member.exhaustion.length > 0);
  const halted = c.now + minutes - (dogsRestingSince(c, g) ?? c.now);
  const doubles = weary && !g.rest && !c.house.rests.limits && halted >= SHORT_REST;
  const restMinutes = doubles ? Math.min(SHORT_REST, minutes) : 0;
  return { kind: 'dogs', from: c.now, until: c.now + minutes - restMinutes, restMinutes };
}

/** The short rest is the last part of a halt that has lasted an hour by its end. */
export function endDogsRest(c: Campaign, g: Group, table: Table, stint: StintOf<'dogs'>): Stint | null {
  if (!stint.restMinutes || table.stopped || c.now < stint.until) return null;
  const until = c.now + stint.restMinutes;
  beginRest(c, g, 'short').from = until - SHORT_REST;
  return { kind: 'dogs-and-rest', from: c.now, until, rest: null };
}

export function dropShortRest(c: Campaign, g: Group): void {
  for (const group of withItsLost(c, g)) group.rest = null;
}

export function endRestWithTheDogs(c: Campaign, g: Group, table: Table, { until }: Stint): null {
  if (c.now === until) finishShortRest(c, g, table, {});
  else dropShortRest(c, g);
  return null;
}
