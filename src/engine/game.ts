import type { Campaign } from '../rules/state/campaign';
import { checkSound } from '../rules/play/integrity';
import type { Entry } from '../rules/basics/journal';
import type { Answers, Head, Pending, Step, WordsShown } from '../storage/records';
import type { SavedCampaign } from '../storage/saved-campaign';
import type { D20Test, DiceRoll } from '../rules/basics/dice/rolls';
import { rollForPhone } from './phone-dice';
import { entryOf } from './play-table';
import { checkReply } from './questions';
import type { Run } from './run';
import { successorOf } from './shown';
import { groupById, mainGroup, playedGroup, type Group } from '../rules/state/group';
import { Refusal, refuse } from '../rules/basics/refusal';
import type { Reply } from '../views/asks';
import type { OpenCampaign } from '../views/open-campaign';
import { correctionNews } from '../rules/play/house/corrections';

const UNDO_DEPTH = 500;
/** A day or two, once the routine is folded. */
const RECENT_ENTRIES = 60;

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
      if (pending) await game.advance(pending, false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      game.callOff(error);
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

  async do(command: { type: string }, g = this.shown): Promise<void> {
    if (this.waiting) refuse('Finish or cancel the open roll first.');
    const group = g.id === mainGroup(this.campaign).id ? {} : { group: g.id };
    await this.advance({ command, ...group, rounds: [], changing: null });
  }

  /** It is no step of play, so it can be done at a question, and Undo passes over it. */
  showGroup(id: string, to: 'dm' | 'players'): void {
    this.note({ [to === 'dm' ? 'shown' : 'shownToPlayers']: groupById(this.head.campaign, id).id });
  }

  /** No step of play either. Null takes them down. */
  showWords(sentences: WordsShown['sentences'] | null): void {
    if (sentences && playedGroup(this.campaign, this.head.shownToPlayers).id !== this.shown.id)
      refuse('The players’ screen is on another group. Show them this one first.');
    this.note({
      wordsShown: sentences ? { sentences, group: this.shown.id, at: this.campaign.now } : undefined,
    });
  }

  async answer(replies: Record<string, Reply>): Promise<void> {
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
    await this.advance({ ...pending, rounds: [...pending.rounds, round] });
  }

  cancel(): void {
    this.waiting = null;
    this.write({ pending: null });
  }

  /** Runs the last command again with one roll asked for afresh, or rerolled. Every other roll stands. */
  async changeRoll(key: string, how: 'ask' | 'app'): Promise<void> {
    const replay = this.lastStep?.replay;
    if (this.waiting || !replay?.rolled[key])
      refuse('Only a roll of the last action can be changed. Undo back to it first.');
    await this.advance({ command: replay.command, group: replay.group, rounds: [], changing: { key, how } });
  }

  /** At a question, takes back the last answers, or the command if there are none. */
  async undo(): Promise<void> {
    const { pending, stepsDone } = this.head;
    if (pending) {
      const last = pending.rounds.at(-1);
      if (!last) return this.cancel();
      await this.advance({ ...pending, rounds: pending.rounds.slice(0, -1) });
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
  async rename(name: string): Promise<void> {
    const command = { type: 'renameCampaign', name };
    const { pending, campaign } = this.head;
    if (!pending) return this.do(command);
    this.write({ campaign: (await import('./run')).runCommand(campaign, command).campaign });
    await this.advance(pending, false);
  }

  /** Keeps something about the campaign that is not play. */
  note(change: Partial<Head>): void {
    const { playedAt, unbackedSince } = this.head;
    this.write({ playedAt, unbackedSince, ...change });
  }

  noteBackup(): void {
    this.note({ backedUpAt: Date.now(), unbackedSince: null });
  }

  /** A newer version can refuse a command that an older one left open. The clock goes back, so the DM is told why. */
  private callOff({ message }: Refusal): void {
    const { campaign, entryCount } = this.head;
    const text = `An update to Coldtrail has called off the action that was waiting for a roll. ${message}`;
    const entry = entryOf(campaign.now, { kind: 'ruling', to: 'dm', weight: 'notable', text });
    this.write({ pending: null }, entryCount, [{ ...entry, index: entryCount }]);
  }

  private async goTo(
    stepsDone: number,
    patches: Step['undo'],
    from: number,
    entries: Entry[],
  ): Promise<void> {
    const campaign = (await import('../storage/patches')).patched(this.head.campaign, patches);
    // A damaged step must not damage the campaign.
    checkSound(this.head.campaign, campaign);
    this.write({ campaign, stepsDone }, from, entries);
    await this.readHistory();
  }

  /** The commands are loaded apart, since showing a campaign needs none of them. */
  private async advance(pending: Pending, isNews = true): Promise<void> {
    const { run, step } = (await import('./steps')).playOn(this.head, this.lastStep, pending);
    this.waiting = step ? null : run;
    this.takenBack = {};
    if (step) this.commit(run.campaign, step);
    else if (isNews) this.write({ pending });
  }

  private commit(campaign: Campaign, step: Step): void {
    const stepsDone = this.head.stepsDone + 1;
    const stepsDropped = Math.max(this.head.stepsDropped, stepsDone - UNDO_DEPTH);
    this.write(
      { campaign, pending: null, stepsDone, stepsKnown: stepsDone, stepsDropped },
      step.from,
      step.added,
      step,
    );
    [this.lastStep, this.nextStep] = [step, undefined];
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
