import { breakCamp } from '../../camp/pitch';
import { inTown, passageAhead } from '../../map/whereabouts';
import type { Campaign } from '../../state/campaign';
import { lostOf, type Group, partyWord } from '../../state/group';
import { stopClock, type Table } from '../../state/table';
import type { TimedRule } from '../../state/timed-rule';
import type { Voyage, Journey } from '../../state/travel';
import { settle } from '../../towns/bill';
import { say } from '../../basics/sentences';

const NEWS: Record<Voyage['by'], { on: string; off: string }> = {
  ferry: { on: 'boards the ferry', off: 'leaves the ferry' },
  boat: { on: 'boards the boat', off: 'leaves the boat' },
  caravan: { on: 'joins the caravan', off: 'parts from the caravan' },
  portal: { on: 'steps into the portal', off: 'steps out of the portal' },
};

function board(c: Campaign, g: Group, table: Table, journey: Journey, { by, fareCp }: Voyage): void {
  journey.aboard = true;
  journey.hour = { minutes: 0, steps: 0, climbed: 0 };
  table.tell?.({
    kind: 'travel',
    rule: 'travel.passage',
    to: 'all',
    weight: 'notable',
    text: `The ${partyWord(c, g)} ${NEWS[by].on}.`,
  });
  if (!fareCp) return;
  settle(c, g, table, {
    place: g.at ?? journey.origin,
    cp: fareCp,
    payer: 'purse',
    rule: 'travel.passage',
    text: say`The fare is ${{ cp: fareCp }}.`,
  });
}

/** Sleepers who are put ashore in the wild keep their tents. A place that is reached has stopped the clock already. */
function alight(c: Campaign, g: Group, table: Table, { by }: Voyage): void {
  if (g.journey) g.journey.aboard = false;
  if (!g.rest || inTown(c, g)) breakCamp(c, g, table);
  if (g.at !== null) return;
  const text = `The ${partyWord(c, g)} ${NEWS[by].off}.`;
  table.tell?.({ kind: 'travel', rule: 'travel.passage', to: 'all', text });
  stopClock(table, 'way', text);
}

/** The two ends of a passage. The way between them is `headway`'s. */
export const boarding: TimedRule = {
  inPlay: (_, { journey }) => !!journey?.legs.some((leg) => leg.passage),
  prepare(c, g, table, activity) {
    const { journey } = g;
    if (activity !== 'travel' || !journey || journey.aboard || g.search || lostOf(c, g)) return;
    const passage = passageAhead(g);
    if (passage) board(c, g, table, journey, passage);
  },
  pass(c, g, table, { pace }) {
    if (pace?.passage && pace.passage.id !== passageAhead(g)?.id) alight(c, g, table, pace.passage);
  },
};
