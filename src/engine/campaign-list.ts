import { refuse } from '../rules/basics/refusal';
import type { CheckpointKey, Database } from '../storage/database';
import type { Progress } from '../storage/journal';
import { Pictures } from '../storage/pictures';
import type { Contents } from '../storage/records';
import { Shelf } from '../storage/shelf';
import type { Download } from '../views/exports/download';
import type { ShortTrips } from '../views/house/short-trips';
import type { CheckpointCard } from './checkpoints';
import type { Comparison, Replacing } from './copies';
import type { FirstChoices, STARTS } from './first-day';
import { campaignCards, checkNameIsFree, namedApart, shelve, type CampaignCard } from './library';
import { outcomeOf, type Outcome } from './outcome';
import { Session } from './session';

const RESTORING = 'Restoring the backup';

/** For a job of two stages, which count equally. */
function inHalves<T>(work: (first: Progress, second: Progress) => T): (progress: Progress) => T {
  return (progress) =>
    work(
      (share) => progress(share / 2),
      (share) => progress((1 + share) / 2),
    );
}

/** The part of the engine that makes, copies, backs up and deletes whole campaigns. */
export class CampaignList {
  private readonly shelf: Shelf;
  protected readonly pictures: Pictures;
  protected readonly session: Session;

  /** `announce` tells other tabs the id of a campaign that has changed. */
  constructor(database: Database, announce: (id: string) => void = () => undefined) {
    this.shelf = new Shelf(database);
    this.pictures = new Pictures(database);
    this.session = new Session(this.shelf, announce);
  }

  list(): Promise<Outcome<{ campaigns: CampaignCard[]; starts: typeof STARTS }>> {
    return this.session.inTurn(async () => {
      await this.retrySave();
      void this.pictures.tidy();
      return { campaigns: await campaignCards(this.shelf), starts: (await import('./first-day')).STARTS };
    });
  }

  create(choices: FirstChoices): Promise<Outcome<string>> {
    return this.session.inTurn(async () =>
      shelve(this.shelf, (await import('./first-day')).firstDay(choices)),
    );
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
        const comparison = await (
          await import('./copies')
        ).compare(this.shelf, contents, (id) => this.session.gameOf(id), then);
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
        inHalves(async (reading, writing) =>
          shelve(this.shelf, await (await import('./copies')).copyOf(game, reading), writing),
        ),
      ),
    );
  }

  checkpoints(id: string): Promise<Outcome<CheckpointCard[]>> {
    return this.session.inTurn(async () => (await import('./checkpoints')).checkpointCards(this.shelf, id));
  }

  /** Gives the id of a new campaign that stands where the checkpoint does. */
  goBack(key: CheckpointKey): Promise<Outcome<string>> {
    return this.job(
      'Going back',
      inHalves(async (reading, writing) =>
        (await import('./checkpoints')).goBackTo(this.shelf, key, reading, writing),
      ),
    );
  }

  rename(id: string, name: string): Promise<Outcome<void>> {
    return this.session.withGame(id, async (game) => {
      await checkNameIsFree(this.shelf, id, name);
      await game.rename(name);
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
      const file = await this.session.watched('Backing up', async (reading) =>
        (await import('./copies')).backupOf(game, this.pictures, reading),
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

  /** Settles when all that has been done so far is saved, or has failed to be. False if closing the tab would lose something. */
  async retrySave(): Promise<boolean> {
    const { game } = this.session;
    if (game?.saved.trouble && game.saved.isSaved) this.session.catchUp(game.head.id);
    await game?.saved.flush();
    return !game?.isOnlyInMemory;
  }

  protected job<T>(doing: string, work: (progress: Progress) => Promise<T>): Promise<Outcome<T>> {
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
