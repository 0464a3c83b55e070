import { dialog } from '../../app/dialogs';

export const editTable = dialog(() => import('./TableFormDialog'));
