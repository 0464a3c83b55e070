import type { Campaign } from '../rules/state/campaign';
import { correctionNews } from '../rules/play/house/corrections';
import { checkEntries, checkSound } from '../rules/play/integrity';
import type { Entry, RollRecord, NewEntry } from '../rules/basics/journal';
import type { Answers, Head, Pending, Step, WordsShown } from '../storage/records';
import type { SavedCampaign } from '../storage/saved-campaign';
import { difference, patched } from '../storage/patches';
import type { D20Test, DiceRoll } from '../rules/basics/dice/rolls';
import { rollForPhone } from './phone-dice';
import { entryOf } from './play-table';
import { checkReply } from './questions';
import { runCommand, type Run } from './run';
import { successorOf } from './shown';
import { groupById, mainGroup, playedGroup, type Group } from '../rules/state/group';
import { Refusal, refuse } from '../rules/basics/refusal';
import type { Reply } from '../views/asks';
import type { OpenCampaign } from '../views/open-campaign';

const UNDO_DEPTH = 500;
/** A day or two, once the routine is folded. */
const RECENT_ENTRIES = 60;

function resultText({ total, passed }: RollRecord): string {
  return total === null ? (passed ? 'a pass' : 'a failure') : String(total);
}

function rollIn(
  entries: readonly NewEntry[],
  key: string,
): { record: RollRecord; entry: NewEntry } | undefined {
  for (const entry of entries)
    for (const record of entry.rolls) if (record.key === key) return { record, entry };
  return undefined;
}

/** One open campaign: its commands, their questions, and undo. Calls must not overlap. */
export class Game implements OpenCampaign {
  /** The run that is waiting at a question. */
  waiting: Run | null = null;
  /** What was last said to the open question, if the DM has gone back to it. */
  takenBack: Answers = {};
  /** The last step done, and the first undone. */
  lastStep: Step | undefined;
  nextStep: Step | undefined;
  private recent: Entry[] = [];

  private constructor(readonly saved: SavedCampaign) {}

  static async open(saved: SavedCampaign): Promise<Game> {
    const game = new Game(saved);
    await game.readHistory();
    const { pending } = game.head;
    try {
      if (pending) game.advance(pending, false);
    } catch (error) {
      // A newer version can refuse a command that an older one left open. Nothing of it had been applied.
      if (!(error instanceof Refusal)) throw error;
      game.cancel();
    }
    return game;
  }

  get head(): Head {
    return this.saved.head;
  }

  /** Closing it now would lose something: it is neither stored nor in a backup. */
  get isOnlyInMemory(): boolean {
    return (!this.saved.isSaved || this.saved.trouble === 'overtaken') && this.head.unbackedSince !== null;
  }

  /** At a question, the campaign as it stands there. */
  get campaign(): Campaign {
    return this.waiting?.campaign ?? this.head.campaign;
  }

  get shown(): Group {
    return playedGroup(this.campaign, this.head.shown);
  }

  /** What an update has to say. It is shown at the journal's end, and stored with the next action, as opening writes nothing. */
  get updateNews(): Entry[] {
    const { campaign, entryCount } = this.head;
    return correctionNews(campaign).map((news) => ({ ...entryOf(campaign.now, news), index: entryCount }));
  }

  /** The latest entries, oldest first, with those of a run that is waiting at a question. */
  get recentEntries(): Entry[] {
    const unstored = [...this.updateNews, ...(this.waiting?.entries ?? [])];
    if (!this.waiting && !unstored.length) return this.recent;
    const from = this.head.pending?.changing && this.lastStep ? this.lastStep.from : this.head.entryCount;
    const soFar = unstored.map((entry, i) => ({ ...entry, index: from + i }));
    return [...this.recent.filter((entry) => entry.index < from), ...soFar].slice(-RECENT_ENTRIES);
  }

  do(command: { type: string }, g = this.shown): void {
    if (this.waiting) refuse('Finish or cancel the open roll first.');
    const group = g.id === mainGroup(this.campaign).id ? {} : { group: g.id };
    this.advance({ command, ...group, rounds: [], changing: null });
  }

  /** It is no step of play, so it can be done at a question, and Undo passes over it. */
  showGroup(id: string, to: 'dm' | 'players'): void {
    this.note({ [to === 'dm' ? 'shown' : 'shownToPlayers']: groupById(this.head.campaign, id).id });
  }

  /** No step of play either. Null takes them down. */
  showWords(sentences: WordsShown['sentences'] | null): void {
    this.note({
      wordsShown: sentences ? { sentences, group: this.shown.id, at: this.campaign.now } : undefined,
    });
  }

  answer(replies: Record<string, Reply>): void {
    const { pending } = this.head;
    if (!pending || !this.waiting) refuse('No roll is waiting.');
    const { asks, open } = this.waiting;
    const round = Object.fromEntries(
      asks.map((ask) => {
        const reply = checkReply(ask, replies[ask.key]);
        // Only a roll gets past the check with such a reply.
        const roll = open.get(ask.key) as D20Test | DiceRoll;
        return [ask.key, reply.kind === 'phone' ? rollForPhone(this.head, ask.key, roll).answer : reply];
      }),
    );
    this.advance({ ...pending, rounds: [...pending.rounds, round] });
  }

  cancel(): void {
    this.waiting = null;
    this.write({ pending: null });
  }

  /** Runs the last command again with one roll asked for afresh, or rerolled. Every other roll stands. */
  changeRoll(key: string, how: 'ask' | 'app'): void {
    const replay = this.lastStep?.replay;
    if (this.waiting || !replay?.rolled[key])
      refuse('Only a roll of the last action can be changed. Undo back to it first.');
    this.advance({ command: replay.command, group: replay.group, rounds: [], changing: { key, how } });
  }

  /** At a question, takes back the last answers, or the command if there are none. */
  async undo(): Promise<void> {
    const { pending, stepsDone } = this.head;
    if (pending) {
      const last = pending.rounds.at(-1);
      if (!last) return this.cancel();
      this.advance({ ...pending, rounds: pending.rounds.slice(0, -1) });
      this.takenBack = last;
      return;
    }
    const step = this.lastStep ?? refuse('There is nothing to undo.');
    await this.goTo(stepsDone - 1, step.undo, step.from, step.removed);
  }

  async redo(): Promise<void> {
    const step = (!this.waiting && this.nextStep) || refuse('There is nothing to redo.');
    await this.goTo(this.head.stepsDone + 1, step.redo, step.from, step.added);
  }

  /** At a question it cannot be a step, as nothing else may happen there; the name is nothing to any rule. */
  rename(name: string): void {
    const command = { type: 'renameCampaign', name };
    const { pending, campaign } = this.head;
    if (!pending) return this.do(command);
    this.write({ campaign: runCommand(campaign, command).campaign });
    this.advance(pending, false);
  }

  /** Keeps something about the campaign that is not play. */
  note(change: Partial<Head>): void {
    const { playedAt, unbackedSince } = this.head;
    this.write({ playedAt, unbackedSince, ...change });
  }

  noteBackup(): void {
    this.note({ backedUpAt: Date.now(), unbackedSince: null });
  }

  private async goTo(
    stepsDone: number,
    patches: Step['undo'],
    from: number,
    entries: Entry[],
  ): Promise<void> {
    const campaign = patched(this.head.campaign, patches);
    // A damaged step must not damage the campaign.
    checkSound(this.head.campaign, campaign);
    this.write({ campaign, stepsDone }, from, entries);
    await this.readHistory();
  }

  private advance(pending: Pending, isNews = true): void {
    const { campaign } = this.head;
    const { changing, command, group, rounds } = pending;
    const replay = changing && (this.lastStep?.replay ?? refuse('That roll can no longer be changed.'));
    // A changed run draws on the dice as they are now; from the old seed a reroll would fall the same way.
    const start = replay ? { ...patched(campaign, replay.rewind), dice: campaign.dice } : campaign;
    const standing: Answers =
      changing && replay ? { ...replay.rolled, [changing.key]: { kind: changing.how } } : {};
    const answers = rounds.reduce((all, round) => ({ ...all, ...round }), standing);
    const run = runCommand(start, command, answers, group);
    checkEntries(run.entries);
    if (!run.asks.length) checkSound(campaign, run.campaign);

    this.waiting = run.asks.length ? run : null;
    this.takenBack = {};
    if (!this.waiting) this.commit(pending, start, run);
    else if (isNews) this.write({ pending });
  }

  private commit({ command, group, changing }: Pending, start: Campaign, run: Run): void {
    const { campaign, entryCount, stepsDone, stepsDropped } = this.head;
    const replaced = changing ? this.lastStep : undefined;
    const rulings = [...(replaced?.replay?.rulings ?? []), ...(changing ? [this.ruling(changing, run)] : [])];
    const from = replaced?.from ?? entryCount;
    const notes = rulings.map((text) => entryOf(run.campaign.now, { kind: 'ruling', to: 'dm', text }));
    const news = correctionNews(start).map((told) => entryOf(start.now, told));
    delete run.campaign.corrections;
    const { undo, redo } = difference(campaign, run.campaign);
    const rewind = changing ? difference(start, run.campaign).undo : undo;
    const step: Step = {
      label: changing ? (changing.how === 'app' ? 'Reroll' : 'Change a roll') : run.label,
      notice: run.stopped,
      ...(run.stoppedFor.length > 0 && { stoppedFor: run.stoppedFor }),
      undo,
      redo,
      from,
      removed: replaced?.added ?? [],
      added: [...news, ...run.entries, ...notes].map((entry, i) => ({ ...entry, index: from + i })),
      replay: Object.keys(run.rolled).length ? { command, group, rolled: run.rolled, rewind, rulings } : null,
    };
    const steps = {
      stepsDone: stepsDone + 1,
      stepsKnown: stepsDone + 1,
      stepsDropped: Math.max(stepsDropped, stepsDone + 1 - UNDO_DEPTH),
    };
    this.write({ campaign: run.campaign, pending: null, ...steps }, from, step.added, step);
    [this.lastStep, this.nextStep] = [step, undefined];
  }

  private ruling({ key, how }: NonNullable<Pending['changing']>, run: Run): string {
    const [was, now] = [rollIn(this.lastStep?.added ?? [], key), rollIn(run.entries, key)];
    const whose = was?.entry.who.length === 1 && !was.record.named ? `${was.entry.who[0]?.name}’s ` : '';
    const change =
      was && now
        ? `${whose}${was.record.title}, from ${resultText(was.record)} to ${resultText(now.record)}`
        : 'a roll';
    return `The DM ${how === 'app' ? 'rerolls' : 'changes'} ${change}.`;
  }

  /** The journal from `from` on becomes `entries`. */
  private write(
    change: Partial<Head>,
    from = this.head.entryCount,
    entries: Entry[] = [],
    step?: Step,
  ): void {
    const { campaign, shown, shownToPlayers } = this.head;
    const head = {
      ...this.head,
      shown: successorOf(shown, campaign, change.campaign ?? campaign),
      shownToPlayers: successorOf(shownToPlayers, campaign, change.campaign ?? campaign),
      playedAt: Date.now(),
      unbackedSince: this.head.unbackedSince ?? Date.now(),
      ...change,
      entryCount: from + entries.length,
      revision: this.head.revision + 1,
    };
    this.recent = [...this.recent.filter((entry) => entry.index < from), ...entries].slice(-RECENT_ENTRIES);
    this.saved.write({ head, from, entries, step });
  }

  private async readHistory(): Promise<void> {
    const { stepsDropped, stepsDone, stepsKnown, entryCount } = this.head;
    [this.lastStep, this.nextStep, this.recent] = await Promise.all([
      stepsDone > stepsDropped ? this.saved.step(stepsDone) : undefined,
      stepsDone < stepsKnown ? this.saved.step(stepsDone + 1) : undefined,
      this.saved.entries(Math.max(0, entryCount - RECENT_ENTRIES), entryCount),
    ]);
  }
}
