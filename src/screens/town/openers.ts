import { dialog } from '../../app/dialogs';

export const editQuartermaster = dialog(() => import('./QuartermasterDialog'));
export const editSupplier = dialog(() => import('./SupplierDialog'));
export const editCraftsman = dialog(() => import('./CraftsmanDialog'));
export const editImprovement = dialog(() => import('./ImprovementDialog'));
export const editFind = dialog(() => import('./FindDialog'));
export const moveBelongings = dialog(() => import('./BelongingsDialog'));
export const payFor = dialog(() => import('./PayDialog'));
export const restock = dialog(() => import('./RestockDialog'));
