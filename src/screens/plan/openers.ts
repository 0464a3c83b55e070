import { dialog } from '../../app/dialogs';

export const openTrip = dialog(() => import('./TripDialog'));
