import { dialog } from '../../app/dialogs';

export const spendHitDice = dialog(() => import('../rest/ShortRestDialog'));
