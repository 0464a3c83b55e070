import type { Action, Outcome } from '../../engine/engine';
import type { JournalFilter } from '../../engine/journal-pages';
import type { Snapshot } from '../../views/snapshot';
import type { Call, Request } from '../../link/messages';
import { attempt, engine, isActing, openCampaignId, showRemote } from '../engine';
import { useApp } from '../store';
import { refused } from '../refused';
import { noteTap, progressOf } from './taps';

const NOT_OPEN = 'That campaign is no longer open on the laptop.';
const MOVED =
  'The campaign changed on another device first, so this tap was not applied. Look, and tap again.';
const UNSURE =
  'The laptop’s page closed just as this tap arrived. See the journal for whether it was applied.';

/** A tap is applied only to the revision that it was made on, so no copy of it can be applied later. */
async function applyTap(
  { campaign, screen }: Call,
  { input, tap, revision }: Extract<Request, { method: 'act' }>,
): Promise<Outcome<Snapshot>> {
  const progress = progressOf(tap);
  if (progress === 'done') return showRemote(screen);
  const { snapshot } = useApp.getState();
  if (isActing() || snapshot?.shell.id !== campaign || snapshot.revision !== revision)
    return refused(progress ? UNSURE : MOVED);

  noteTap(tap, 'begun');
  const refusal = await attempt(input as Action);
  // The remote forgets a tap once it is answered, so the answer waits for the disk.
  if (!refusal) await engine.retrySave();
  noteTap(tap, refusal ? null : 'done');
  return refusal ? { refused: refusal } : showRemote(screen);
}

/** Answers a remote as the worker would. */
export async function serve(call: Call): Promise<unknown> {
  const { campaign, screen, request } = call;
  if (campaign === null || campaign !== openCampaignId()) return refused(NOT_OPEN);
  switch (request.method) {
    case 'show':
      return showRemote(screen);
    case 'act':
      return applyTap(call, request);
    case 'backUp':
      return engine.backUp(campaign, request.tentative);
    case 'noteBackup':
      return engine.noteBackup(campaign);
    case 'journal':
      return engine.journal(request.input as JournalFilter, 'remote');
    default:
      return (engine[request.method] as (input: unknown) => unknown)(
        'input' in request ? request.input : undefined,
      );
  }
}
