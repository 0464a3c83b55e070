import { dialog } from '../../app/dialogs';

export const addItem = dialog(() => import('./AddItemDialog'));
export const handleItem = dialog(() => import('./ItemDialog'));
