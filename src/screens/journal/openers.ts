import { dialog } from '../../app/dialogs';

export const addNote = dialog(() => import('./NoteDialog'));
export const endEvening = dialog(() => import('./EveningDialog'));
