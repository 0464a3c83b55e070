import { dialog } from '../../app/dialogs';

export const editPlace = dialog(() => import('./PlaceDialog'));
export const editRoute = dialog(() => import('./KnownRouteDialog'));
export const editRegion = dialog(() => import('./RegionDialog'));
export const editTerrain = dialog(() => import('./TerrainDialog'));
export const askScale = dialog(() => import('./picture/ScaleDialog'));
