import { dialog } from '../../app/dialogs';

export const editEvent = dialog(() => import('./EventDialog'));
export const editTimetable = dialog(() => import('./TimetableDialog'));
