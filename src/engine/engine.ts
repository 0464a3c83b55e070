import type { ShortTrips } from '../views/house/short-trips';
import type { StoredPicture } from '../rules/state/picture';
import { Pictures } from '../storage/pictures';
import type { CheckpointKey, Database } from '../storage/database';
import type { Progress } from '../storage/journal';
import { Shelf } from '../storage/shelf';
import { checkpointCards, goBackTo, type CheckpointCard } from './checkpoints';
import type { Command } from '../rules/play/command-list';
import { backupOf, compare, copyOf, type Comparison, type Replacing } from './copies';
import { wholeCommand, type EditCommand } from './edit-commands';
import type { Export } from '../views/exports/files';
import type { JournalDay } from '../views/exports/journal';
import type { Recap } from '../views/exports/recap';
import { firstDay, STARTS, type FirstChoices } from './first-day';
import type { Seating } from './phones';
import type { Game } from './game';
import type { ImportPreview, Source } from '../views/imports/preview';
import type { JournalFilter, JournalPage } from './journal-pages';
import { campaignCards, checkNameIsFree, namedApart, shelve, type CampaignCard } from './library';
import { outcomeOf, type Outcome, type Refused } from './outcome';
import type { PlayersView } from '../views/players/view';
import type { Query } from '../views/queries';
import { Session, type News } from './session';
import { snapshotOf, type Screen, type Snapshot } from '../views/snapshot';
import { refuse } from '../rules/basics/refusal';
import { groupById } from '../rules/state/group';
import type { Contents, WordsShown } from '../storage/records';
import type { Reply } from '../views/asks';
import type { Download } from '../views/exports/download';
import { seenOf } from './seen';

export type Action =
  /** `group` is the one whose screen the DM saw. */
  | { do: Command | EditCommand; group?: string }
  | { showGroup: string; to: 'dm' | 'players' }
  | { showWords: WordsShown['sentences'] | null }
  | { answer: Record<string, Reply> }
  | { changeRoll: string; how: 'ask' | 'app' }
  | { history: 'undo' | 'redo' | 'cancel' };

export type { News, Outcome, Refused };

/** Some tiles of one picture, by name. Null for any that storage lacks. */
export interface TileFiles {
  hash: string;
  files: Record<string, Blob | null>;
}

const RESTORING = 'Restoring the backup';
const READING = 'Reading the journal';

/** For a job of two stages, which count equally. */
function inHalves<T>(work: (first: Progress, second: Progress) => T): (progress: Progress) => T {
  return (progress) =>
    work(
      (share) => progress(share / 2),
      (share) => progress((1 + share) / 2),
    );
}

function act(game: Game, action: Action): void | Promise<void> {
  if ('do' in action) {
    const { campaign: c } = game.head;
    const g = groupById(c, action.group ?? game.shown.id);
    return game.do(wholeCommand(c, g, action.do), g);
  }
  if ('showGroup' in action) return game.showGroup(action.showGroup, action.to);
  if ('showWords' in action) return game.showWords(action.showWords);
  if ('answer' in action) return game.answer(action.answer);
  if ('changeRoll' in action) return game.changeRoll(action.changeRoll, action.how);
  return game[action.history]();
}

/** Everything that the page can ask of the worker. */
export class Engine {
  private readonly shelf: Shelf;
  private readonly pictures: Pictures;
  private readonly session: Session;
  private readonly searches = { own: 0, remote: 0 };

  /** `announce` tells other tabs the id of a campaign that has changed. */
  constructor(database: Database, announce: (id: string) => void = () => undefined) {
    this.shelf = new Shelf(database);
    this.pictures = new Pictures(database);
    this.session = new Session(this.shelf, announce);
  }

  listen(tell: (news: News) => void): void {
    this.session.tell = tell;
  }

  list(): Promise<Outcome<{ campaigns: CampaignCard[]; starts: typeof STARTS }>> {
    return this.session.inTurn(async () => {
      await this.retrySave();
      void this.pictures.tidy();
      return { campaigns: await campaignCards(this.shelf), starts: STARTS };
    });
  }

  create(choices: FirstChoices): Promise<Outcome<string>> {
    return this.session.inTurn(() => shelve(this.shelf, firstDay(choices)));
  }

  shortTrips(): Promise<Outcome<ShortTrips>> {
    return outcomeOf(import('../views/house/short-trips').then(({ shortTrips }) => shortTrips()));
  }

  createSample(): Promise<Outcome<string>> {
    return this.session.inTurn(async () => shelve(this.shelf, (await import('./sample')).sampleExpedition()));
  }

  restore(file: Blob): Promise<Outcome<string>> {
    return this.job(
      RESTORING,
      inHalves(async (reading, writing) => shelve(this.shelf, await this.read(file, reading), writing)),
    );
  }

  /** Restores a backup of a campaign that is new to this device. For any other it only compares, and the DM chooses. */
  offerBackup(file: Blob): Promise<Outcome<string | Comparison>> {
    return this.job(
      RESTORING,
      inHalves(async (reading, then) => {
        const contents = await this.read(file, reading);
        const comparison = await compare(this.shelf, contents, (id) => this.session.gameOf(id), then);
        return comparison.copies.length ? comparison : shelve(this.shelf, contents, then);
      }),
    );
  }

  replace(file: Blob, { id, revision }: Replacing): Promise<Outcome<string>> {
    return this.job(
      RESTORING,
      inHalves(async (reading, writing) => {
        await this.retrySave();
        const contents = await namedApart(this.shelf, await this.read(file, reading), id);
        await this.shelf.replace(id, revision, contents, writing);
        this.session.letGo(id);
        return id;
      }),
    );
  }

  copy(id: string): Promise<Outcome<string>> {
    return this.session.withGame(id, (game) =>
      this.session.watched(
        'Copying the campaign',
        inHalves(async (reading, writing) => shelve(this.shelf, await copyOf(game, reading), writing)),
      ),
    );
  }

  checkpoints(id: string): Promise<Outcome<CheckpointCard[]>> {
    return this.session.inTurn(() => checkpointCards(this.shelf, id));
  }

  /** Gives the id of a new campaign that stands where the checkpoint does. */
  goBack(key: CheckpointKey): Promise<Outcome<string>> {
    return this.job(
      'Going back',
      inHalves((reading, writing) => goBackTo(this.shelf, key, reading, writing)),
    );
  }

  rename(id: string, name: string): Promise<Outcome<void>> {
    return this.session.withGame(id, async (game) => {
      await checkNameIsFree(this.shelf, id, name);
      game.rename(name);
      await game.saved.flush();
      if (game.saved.trouble && game !== this.session.game)
        refuse('The browser would not store the new name.');
    });
  }

  remove(id: string): Promise<Outcome<void>> {
    return this.session.inTurn(async () => {
      // A picture that no tidying has yet seen in use would be taken for one on its way in.
      await this.pictures.tidy();
      await this.shelf.remove(id);
      this.session.letGo(id);
      await this.pictures.tidy();
    });
  }

  /** A backup that the DM may yet decide not to keep is `tentative`, and counts only after `noteBackup`. */
  backUp(id: string, tentative = false): Promise<Outcome<Download>> {
    return this.session.withGame(id, async (game) => {
      const file = await this.session.watched('Backing up', (reading) =>
        backupOf(game, this.pictures, reading),
      );
      if (!tentative && !file.isPartial) game.noteBackup();
      return file;
    });
  }

  noteBackup(id: string): Promise<Outcome<void>> {
    return this.session.withGame(id, (game) => game.noteBackup());
  }

  rawData(id: string): Promise<Outcome<Download>> {
    return this.session.inTurn(async () => ({
      name: 'coldtrail-raw-data.json',
      blob: new Blob([JSON.stringify(await this.shelf.raw(id))], { type: 'application/json' }),
    }));
  }

  /** Opens a campaign ahead of `show`, which is left to meet any refusal. */
  open(id: string): void {
    void this.session.inTurn(() => this.session.show(id, this.session.screen));
  }

  /** Opens a campaign if it is not open yet, and keeps `screen` in every snapshot from now on. */
  show(id: string, screen: Screen): Promise<Outcome<Snapshot>> {
    return this.session.inTurn(async () => {
      await this.session.show(id, screen);
      return this.session.snapshot();
    });
  }

  /** A screen other than the one that this tab is showing. */
  snapshotFor(screen: Screen): Promise<Outcome<Snapshot>> {
    return this.inGame((game) => snapshotOf(game, screen));
  }

  /** An action that leads to another screen gives that one's snapshot. */
  act(action: Action, leadsTo?: Screen): Promise<Outcome<Snapshot>> {
    return this.inGame(async (game) => {
      await act(game, action);
      return snapshotOf(game, leadsTo ?? this.session.screen);
    });
  }

  query(query: Query): Promise<Outcome<unknown>> {
    return this.inGame(async (game) =>
      (await import('../views/queries')).answerQuery(game.campaign, query, game.shown),
    );
  }

  /** It waits for no turn and holds none up, and gives up as soon as the same device starts a newer search. */
  journal(filter: JournalFilter, asker: 'own' | 'remote' = 'own'): Promise<Outcome<JournalPage>> {
    const search = ++this.searches[asker];
    const isWanted = (): boolean => search === this.searches[asker];
    return outcomeOf(
      this.session.watched('Searching the journal', async (reading) => {
        const { journalPage } = await import('./journal-pages');
        return journalPage(this.session.current(), filter, isWanted, reading);
      }),
    );
  }

  playersView(): Promise<Outcome<PlayersView>> {
    return this.session.afterTurn(async () =>
      (await import('../views/players/build')).playersViewOf(
        this.session.current(),
        seenOf(this.session.current()),
      ),
    );
  }

  /** For the laptop's page alone, which passes each phone its own part. */
  seating(claimed: string[]): Promise<Outcome<Seating>> {
    return this.session.afterTurn(async () =>
      (await import('./phones')).seatingOf(this.session.current(), claimed),
    );
  }

  /** For `layPicture`. It changes no campaign, so play goes on meanwhile. */
  storePicture(file: Blob): Promise<Outcome<StoredPicture>> {
    return outcomeOf(
      this.session.watched('Reading the picture', async (progress) =>
        (await import('./pictures/storing')).storePicture(this.pictures, file, progress),
      ),
    );
  }

  /** Only of the open campaign's picture. */
  pictureTiles({ hash, names }: { hash: string; names: string[] }): Promise<Outcome<TileFiles>> {
    return this.session.afterTurn(async () => {
      if (this.session.current().campaign.picture?.hash !== hash) refuse('That is not the map’s picture.');
      return { hash, files: await this.pictures.files(hash, names) };
    });
  }

  /** Reads files for the DM to look over, and changes nothing. */
  readImport(files: (File | Source)[]): Promise<Outcome<ImportPreview>> {
    return this.inGame(async (game) =>
      (await import('../views/imports/preview')).previewOf(game.campaign, game.shown, files),
    );
  }

  exportFile(wanted: Export): Promise<Outcome<Download>> {
    return this.job(READING, async (reading) =>
      (await import('../views/exports/files')).exportFile(this.session.current(), wanted, reading),
    );
  }

  journalDays(): Promise<Outcome<JournalDay[]>> {
    return this.job(READING, async (reading) =>
      (await import('../views/exports/journal')).journalDays(this.session.current(), reading),
    );
  }

  recap(): Promise<Outcome<Recap>> {
    return this.inGame(async (game) => (await import('../views/exports/recap')).recapOf(game));
  }

  /** Settles when all that has been done so far is saved, or has failed to be. False if closing the tab would lose something. */
  async retrySave(): Promise<boolean> {
    const { game } = this.session;
    if (game?.saved.trouble && game.saved.isSaved) this.session.catchUp(game.head.id);
    await game?.saved.flush();
    return !game?.isOnlyInMemory;
  }

  /** Another tab may have written to this campaign or deleted it. */
  changedElsewhere(id: string): void {
    this.session.catchUp(id);
  }

  private inGame<T>(work: (game: Game) => T | Promise<T>): Promise<Outcome<T>> {
    return this.session.inTurn(() => work(this.session.current()));
  }

  private job<T>(doing: string, work: (progress: Progress) => Promise<T>): Promise<Outcome<T>> {
    return this.session.inTurn(() => this.session.watched(doing, work));
  }

  /** Reads a backup, and tells the DM of any damage that was passed over. */
  private async read(file: Blob, progress: Progress): Promise<Contents> {
    const { contents, warning } = await (
      await import('./backups')
    ).unpackBackup(file, this.pictures, progress);
    if (warning) this.session.tell({ warning });
    return contents;
  }
}
