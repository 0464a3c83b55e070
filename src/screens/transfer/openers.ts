import { dialog } from '../../app/dialogs';

export const showRecap = dialog(() => import('./RecapDialog'));
export const exportJournal = dialog(() => import('./JournalDialog'));
