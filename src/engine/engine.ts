import { refuse } from '../rules/command';
import { backupName, readBackup, writeBackup } from '../storage/backup';
import type { Database } from '../storage/database';
import { Shelf } from '../storage/shelf';
import type { Command } from './commands';
import { compare, partingFrom, type Comparison, type Replacing } from './copies';
import type { Export } from './exports/files';
import type { JournalDay } from './exports/journal';
import type { Recap } from './exports/recap';
import { firstDay, STARTS, type FirstChoices } from './first-day';
import { Game } from './game';
import type { ImportPreview } from './imports/preview';
import { journalPage, type JournalFilter } from './journal-pages';
import { campaignCards, shelve, type CampaignCard } from './library';
import { outcomeOf, type Outcome, type Refused } from './outcome';
import type { PlayersView } from './players/view';
import { answerQuery, type Query } from './queries';
import type { Reply } from './questions';
import { sampleExpedition } from './sample';
import { entryView, type EntryView } from './views/entries';
import { snapshotOf, type Screen, type Snapshot } from './views/snapshot';

export type Action =
  | { do: Command }
  | { answer: Record<string, Reply> }
  | { changeRoll: string; how: 'ask' | 'app' }
  | { history: 'undo' | 'redo' | 'cancel' };

export type { Outcome, Refused };

/** What the engine says unasked. */
export type News =
  { save: Snapshot['save']; revision: number } | { snapshot: Snapshot | null; message: string | null };

export interface Download {
  name: string;
  blob: Blob;
}

function act(game: Game, action: Action): void | Promise<void> {
  if ('do' in action) return game.do(action.do);
  if ('answer' in action) return game.answer(action.answer);
  if ('changeRoll' in action) return game.changeRoll(action.changeRoll, action.how);
  return game[action.history]();
}

/** Everything that the page can ask of the worker. */
export class Engine {
  private readonly shelf: Shelf;
  private game: Game | null = null;
  private screen: Screen = 'travel';
  private turn: Promise<unknown> = Promise.resolve();
  private readonly searches = { own: 0, remote: 0 };
  private tell: (news: News) => void = () => undefined;

  /** `announce` tells other tabs the id of a campaign that has changed. */
  constructor(
    database: Database,
    private readonly announce: (id: string) => void = () => undefined,
  ) {
    this.shelf = new Shelf(database);
  }

  listen(tell: (news: News) => void): void {
    this.tell = tell;
  }

  list(): Promise<Outcome<{ campaigns: CampaignCard[]; starts: typeof STARTS }>> {
    return this.inTurn(async () => {
      await this.game?.saved.flush();
      return {
        campaigns: await campaignCards(this.shelf),
        starts: STARTS,
      };
    });
  }

  create(choices: FirstChoices): Promise<Outcome<string>> {
    return this.inTurn(() => shelve(this.shelf, firstDay(choices)));
  }

  createSample(): Promise<Outcome<string>> {
    return this.inTurn(() => shelve(this.shelf, sampleExpedition()));
  }

  restore(file: Blob): Promise<Outcome<string>> {
    return this.inTurn(async () => shelve(this.shelf, await readBackup(file)));
  }

  /** Restores a backup of a campaign that is new to this device. For any other it only compares, and the DM chooses. */
  offerBackup(file: Blob): Promise<Outcome<string | Comparison>> {
    return this.inTurn(async () => {
      const contents = await readBackup(file);
      const comparison = await compare(this.shelf, contents, (id) => this.gameOf(id));
      return comparison.copies.length ? comparison : shelve(this.shelf, contents);
    });
  }

  replace(file: Blob, { id, revision }: Replacing): Promise<Outcome<string>> {
    return this.inTurn(async () => {
      await this.game?.saved.flush();
      await this.shelf.replace(id, revision, await readBackup(file));
      this.announce(id);
      this.changedElsewhere(id);
      return id;
    });
  }

  copy(id: string): Promise<Outcome<string>> {
    return this.withGame(id, async (game) => shelve(this.shelf, await partingFrom(game)));
  }

  rename(id: string, name: string): Promise<Outcome<void>> {
    return this.withGame(id, (game) => act(game, { do: { type: 'renameCampaign', name } }));
  }

  remove(id: string): Promise<Outcome<void>> {
    return this.inTurn(async () => {
      await this.shelf.remove(id);
      if (this.game?.head.id === id) this.game = null;
      this.announce(id);
    });
  }

  /** A backup that the DM may yet decide not to keep is `tentative`, and counts only after `noteBackup`. */
  backUp(id: string, tentative = false): Promise<Outcome<Download>> {
    return this.withGame(id, async (game) => {
      const now = new Date();
      const blob = writeBackup(await partingFrom(game), now);
      if (!tentative) game.noteBackup(now.getTime());
      return { name: backupName(game.head.campaign.name, now), blob };
    });
  }

  noteBackup(id: string): Promise<Outcome<void>> {
    return this.withGame(id, (game) => game.noteBackup(Date.now()));
  }

  rawData(id: string): Promise<Outcome<Download>> {
    return this.inTurn(async () => ({
      name: 'coldtrail-raw-data.json',
      blob: new Blob([JSON.stringify(await this.shelf.raw(id))], { type: 'application/json' }),
    }));
  }

  /** Opens a campaign if it is not open yet, and keeps `screen` in every snapshot from now on. */
  show(id: string, screen: Screen): Promise<Outcome<Snapshot>> {
    return this.inTurn(async () => {
      if (this.game?.head.id !== id) {
        await this.game?.saved.flush();
        if (this.game?.saved.state === 'failed')
          refuse(
            `“${this.game.head.campaign.name}” has changes that are not saved. Retry, or back it up and reload.`,
          );
        this.game = await this.load(id);
      }
      this.screen = screen;
      return snapshotOf(this.current(), screen);
    });
  }

  act(action: Action): Promise<Outcome<Snapshot>> {
    return this.inTurn(async () => {
      await act(this.current(), action);
      return snapshotOf(this.current(), this.screen);
    });
  }

  query(query: Query): Promise<Outcome<unknown>> {
    return this.inTurn(() => answerQuery(this.current().campaign, query));
  }

  /** It waits for no turn and holds none up, and gives up as soon as the same device starts a newer search. */
  async journal(
    filter: JournalFilter,
    asker: 'own' | 'remote' = 'own',
  ): Promise<{ entries: EntryView[]; next: number | null }> {
    const game = this.current();
    const search = ++this.searches[asker];
    const { entries, next } = await journalPage(game, filter, () => search === this.searches[asker]);
    return { entries: entries.map((entry) => entryView(game, entry)), next };
  }

  /** It waits for the calls before it, and holds up none that come after. */
  playersView(): Promise<Outcome<PlayersView>> {
    const ready = Promise.all([import('./players/build'), this.turn]);
    return outcomeOf(ready.then(([{ playersViewOf }]) => playersViewOf(this.current())));
  }

  /** Reads files for the DM to look over, and changes nothing. The readers are fetched at first use. */
  readImport(files: File[]): Promise<Outcome<ImportPreview>> {
    return this.inTurn(async () =>
      (await import('./imports/preview')).previewOf(this.current().campaign, files),
    );
  }

  exportFile(wanted: Export): Promise<Outcome<Download>> {
    return this.inTurn(async () => (await import('./exports/files')).exportFile(this.current(), wanted));
  }

  journalDays(): Promise<Outcome<JournalDay[]>> {
    return this.inTurn(async () => (await import('./exports/journal')).journalDays(this.current()));
  }

  /** When the open campaign last changed, if anything has happened in it. */
  async playedAt(): Promise<number | null> {
    return this.game?.head.entryCount ? this.game.head.playedAt : null;
  }

  recap(): Promise<Outcome<Recap>> {
    return this.inTurn(async () => (await import('./exports/recap')).recapOf(this.current()));
  }

  async retrySave(): Promise<void> {
    await this.game?.saved.flush();
  }

  /** Another tab has written to this campaign or deleted it. */
  changedElsewhere(id: string): void {
    void this.inTurn(async () => {
      const { game } = this;
      // With writes of its own still queued, this tab finds out when they are refused.
      if (game?.head.id !== id || game.saved.state === 'saving' || game.saved.state === 'failed') return;
      const message =
        game.saved.state === 'overtaken'
          ? 'This campaign was changed in another tab, so your last action here was not kept.'
          : null;
      this.game = await this.load(id).catch(() => null);
      this.tell({ snapshot: this.game && snapshotOf(this.game, this.screen), message });
    });
  }

  private current(): Game {
    return this.game ?? refuse('No campaign is open.');
  }

  private async load(id: string): Promise<Game> {
    const saved = await this.shelf.open(id);
    const game = await Game.open(saved);
    saved.onChange = () => {
      if (saved.state === 'saved') this.announce(id);
      if (game !== this.game) return;
      if (saved.state === 'overtaken') this.changedElsewhere(id);
      else this.tell({ save: saved.state, revision: game.head.revision });
    };
    return game;
  }

  private async gameOf(id: string): Promise<Game> {
    return this.game?.head.id === id ? this.game : this.load(id);
  }

  private withGame<T>(id: string, work: (game: Game) => T | Promise<T>): Promise<Outcome<T>> {
    return this.inTurn(async () => {
      const game = await this.gameOf(id);
      const value = await work(game);
      if (game === this.game) this.tell({ snapshot: snapshotOf(game, this.screen), message: null });
      else await game.saved.flush();
      return value;
    });
  }

  /** One call at a time, in the order that they came. */
  private inTurn<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
    const outcome = outcomeOf(this.turn.then(work));
    this.turn = outcome;
    return outcome;
  }
}
