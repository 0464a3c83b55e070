import type { Progress } from '../storage/journal';
import { troubleOf } from '../storage/saved-campaign';
import type { Shelf } from '../storage/shelf';
import { Game } from './game';
import { outcomeOf, type Outcome } from './outcome';
import { saveOf, type Save } from '../views/save';
import { snapshotOf, type Screen, type Snapshot } from '../views/snapshot';
import { refuse } from '../rules/basics/refusal';

/** A job that may take long. The page shows it only if it does. */
export interface Job {
  doing: string;
  share: number;
}

/** What the engine says unasked. */
export type News =
  | (Save & { revision: number })
  | { snapshot: Snapshot; message: string | null }
  | { job: Job | null }
  | { warning: string };

const NOT_KEPT = 'This campaign was changed in another tab, so your last action here was not kept.';

/** One tab's hold on a campaign: whose turn it is, what the page is showing, and keeping up with other tabs. */
export class Session {
  game: Game | null = null;
  tell: (news: News) => void = () => undefined;
  screen: Screen = 'travel';
  private turn: Promise<unknown> = Promise.resolve();

  /** `announce` tells other tabs the id of a campaign that has changed. */
  constructor(
    private readonly shelf: Shelf,
    private readonly announce: (id: string) => void,
  ) {}

  /** One call at a time, in the order that they came. */
  inTurn<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
    const outcome = outcomeOf(this.turn.then(work));
    this.turn = outcome;
    return outcome;
  }

  /** It waits for the calls before it, and holds up none that come after. */
  afterTurn<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
    return outcomeOf(this.turn.then(work));
  }

  /** Runs a job that grows with the journal, and tells the page how far it has got. */
  async watched<T>(doing: string, work: (progress: Progress) => Promise<T>): Promise<T> {
    let told = -1;
    try {
      return await work((share) => {
        const percent = Math.floor(100 * share);
        if (percent > told) this.tell({ job: { doing, share: (told = percent) / 100 } });
      });
    } finally {
      if (told >= 0) this.tell({ job: null });
    }
  }

  current(): Game {
    return this.game ?? refuse('No campaign is open.');
  }

  snapshot(): Promise<Snapshot> {
    return snapshotOf(this.current(), this.screen);
  }

  async show(id: string, screen: Screen): Promise<void> {
    if (this.game?.head.id !== id) {
      await this.game?.saved.flush();
      if (this.game?.isOnlyInMemory)
        refuse(
          `“${this.game.head.campaign.name}” has changes that are not saved. Back it up first, or reload to give them up.`,
        );
      this.game = await this.load(id);
    }
    this.screen = screen;
  }

  async gameOf(id: string): Promise<Game> {
    return this.game?.head.id === id ? this.game : this.load(id);
  }

  /** For a change to any campaign, open or not. */
  withGame<T>(id: string, work: (game: Game) => T | Promise<T>): Promise<Outcome<T>> {
    return this.inTurn(async () => {
      const game = await this.gameOf(id);
      const value = await work(game);
      if (game === this.game) this.tell({ snapshot: await this.snapshot(), message: null });
      else await game.saved.flush();
      return value;
    });
  }

  /** The DM has replaced or deleted this campaign here, so what this tab holds of it is not wanted. */
  letGo(id: string): void {
    if (this.game?.head.id === id) this.game = null;
    this.announce(id);
  }

  /**
   * Reads the campaign again, in case another tab has written to it. A tab with writes of its own queued finds
   * out when they are refused, and only then, with `message`, gives them up.
   */
  catchUp(id: string, message: string | null = null): void {
    void this.inTurn(async () => {
      const { game } = this;
      if (game?.head.id !== id || !(message || game.saved.isSaved)) return;
      try {
        const fresh = await this.load(id);
        if (fresh.head.revision === game.head.revision && !game.saved.trouble) return;
        this.game = fresh;
      } catch (error) {
        // Deleted, evicted or damaged: what this tab holds may be the last of it, and can still be backed up.
        game.saved.trouble = troubleOf(error);
      }
      this.tell({ snapshot: await this.snapshot(), message: this.game === game ? null : message });
    });
  }

  private async load(id: string): Promise<Game> {
    const game = await Game.open(await this.shelf.open(id));
    let hasFailed = false;
    game.saved.onTried = () => {
      const { trouble } = game.saved;
      if (!trouble) this.announce(id);
      if (game !== this.game) return;
      // A tap or two on a stale tab gives way. An evening played on from memory does not.
      if (trouble === 'overtaken' && !hasFailed) this.catchUp(id, NOT_KEPT);
      else this.tell({ ...saveOf(game.saved), revision: game.head.revision });
      hasFailed = !!trouble;
    };
    return game;
  }
}
