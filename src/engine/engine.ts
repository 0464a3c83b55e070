import type { StoredPicture } from '../rules/state/picture';
import type { Command } from '../rules/play/command-list';
import type { EditCommand } from './edit-commands';
import type { Export } from '../views/exports/files';
import type { JournalDay } from '../views/exports/journal';
import type { Recap } from '../views/exports/recap';
import type { Seating } from './phones';
import type { Game } from './game';
import type { ImportPreview, Source } from '../views/imports/preview';
import type { JournalFilter, JournalPage } from './journal-pages';
import { outcomeOf, type Outcome, type Refused } from './outcome';
import type { PlayersView } from '../views/players/view';
import type { Query } from '../views/queries';
import type { News } from './session';
import { snapshotOf, type Screen, type Snapshot } from '../views/snapshot';
import { refuse } from '../rules/basics/refusal';
import { groupById } from '../rules/state/group';
import type { WordsShown } from '../storage/records';
import type { Reply } from '../views/asks';
import type { Download } from '../views/exports/download';
import { CampaignList } from './campaign-list';

export type Action =
  /** `group` is the one whose screen the DM saw. With `follow`, the DM goes on with the group that it splits off. */
  | { do: Command | EditCommand; group?: string; follow?: boolean }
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

const READING = 'Reading the journal';

async function act(game: Game, action: Action): Promise<void> {
  if ('do' in action) {
    const { campaign: c } = game.head;
    const g = groupById(c, action.group ?? game.shown.id);
    await game.do((await import('./edit-commands')).wholeCommand(c, g, action.do), g);
    const parted = action.follow && game.head.campaign.groups[c.groups.length];
    return parted ? game.showGroup(parted.id, 'dm') : undefined;
  }
  if ('showGroup' in action) return game.showGroup(action.showGroup, action.to);
  if ('showWords' in action) return game.showWords(action.showWords);
  if ('answer' in action) return game.answer(action.answer);
  if ('changeRoll' in action) return game.changeRoll(action.changeRoll, action.how);
  return game[action.history]();
}

/** Everything that the page can ask of the worker. */
export class Engine extends CampaignList {
  private readonly searches = { own: 0, remote: 0 };

  listen(tell: (news: News) => void): void {
    this.session.tell = tell;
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
    return this.session.afterTurn(async () => {
      const [{ playersViewOf }, { seenOf }] = await Promise.all([
        import('../views/players/build'),
        import('./seen'),
      ]);
      return playersViewOf(this.session.current(), seenOf(this.session.current()));
    });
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

  /** Another tab may have written to this campaign or deleted it. */
  changedElsewhere(id: string): void {
    this.session.catchUp(id);
  }

  private inGame<T>(work: (game: Game) => T | Promise<T>): Promise<Outcome<T>> {
    return this.session.inTurn(() => work(this.session.current()));
  }
}
