import { dialog } from '../../app/dialogs';

export const listCountry = dialog(() => import('./CountryListDialog'));
export const typeSpot = dialog(() => import('./SpotDialog'));
