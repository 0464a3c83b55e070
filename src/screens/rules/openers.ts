import { dialog } from '../../app/dialogs';

export const confirmChanges = dialog(() => import('./ChangesDialog'));
export const editEntry = dialog(() => import('./EntryDialog'));
