import { dialog } from '../../app/dialogs';

export const showAnimal = dialog(() => import('./AnimalDialog'));
export const chooseSeat = dialog(() => import('./SeatDialog'));
