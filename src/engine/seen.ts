import type { Campaign } from '../rules/state/campaign';
import type { Answers, Pending } from '../storage/records';
import type { Game } from './game';
import { runCommand, type Run } from './run';
import type { PlayersRoll, Seen } from '../views/players/view';
import { orRefusal, Refusal } from '../rules/basics/refusal';
import type { Ask } from '../views/asks';
import { isOfTheirGroup } from '../views/players/entries';

function runUpTo(c: Campaign, { command, rounds, group }: Pending, answered: number): Run {
  const answers = rounds.slice(0, answered).reduce<Answers>((all, round) => ({ ...all, ...round }), {});
  return runCommand(c, command, answers, group);
}

/** Where the table rolls everything, the players' rolls are those that are still asked for once the app takes the DM's. */
function playersAsks(c: Campaign, pending: Pending, answered: number, { asks }: Run): Ask[] {
  const rolls = asks.filter((ask) => !ask.choices);
  if (c.diceMode !== 'table') return rolls;
  const theirs = orRefusal(() => runUpTo({ ...c, diceMode: 'players' }, pending, answered).asks);
  // Refused, it ran on past the question, so none of that was the players'.
  return theirs instanceof Refusal ? [] : rolls.filter((ask) => theirs.some(({ key }) => key === ask.key));
}

/** The DC and the reason stay behind: a Nature check must not say that the slope is loaded. */
function rollOf({ name, title, roll, diceNotes }: Ask): PlayersRoll {
  return { name, title, roll, notes: diceNotes };
}

/** While the DM or another group rolls, the view stays at the players' last roll: a clock that stopped for a secret would give it away. */
export function seenOf({ head, waiting }: Game, group = head.shownToPlayers): Seen {
  const { campaign, pending } = head;
  if (waiting && pending && !pending.changing) {
    for (let answered = pending.rounds.length; answered >= 0; answered--) {
      const isOpen = answered === pending.rounds.length;
      const run = isOpen ? waiting : runUpTo(campaign, pending, answered);
      const asks = playersAsks(campaign, pending, answered, run).filter((ask) =>
        isOfTheirGroup(campaign, group, ask),
      );
      if (asks.length)
        return { campaign: run.campaign, soFar: run.entries, rolls: isOpen ? asks.map(rollOf) : [] };
    }
  }
  return { campaign, soFar: [], rolls: [] };
}
