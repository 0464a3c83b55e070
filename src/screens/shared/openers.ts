import { dialog } from '../../app/dialogs';

/** Dialogs that more than one screen offers. */
export const chooseHalt = dialog(() => import('./HaltDialog'));
export const enterFight = dialog(() => import('./FightDialog'));
export const enterKill = dialog(() => import('../camp/KillDialog'));
export const callSurvivalDice = dialog(() => import('../party/SurvivalRollDialog'));
export const chooseRoute = dialog(() => import('../travel/RouteDialog'));
export const outfitParty = dialog(() => import('../gear/OutfitDialog'));
export const splitParty = dialog(() => import('../party/SplitDialog'));
export const hireGuide = dialog(() => import('../party/HireDialog'));
export const fallIntoWater = dialog(() => import('../water/FallDialog'));
