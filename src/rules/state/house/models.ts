import type { Campaign } from '../campaign';

export function savesHourly({ house }: Campaign): boolean {
  return house.coldAwake.exposure || house.coldAsleep.exposure;
}

export function countsPounds({ house }: Campaign): boolean {
  return house.food === 'pounds';
}

export function usesSurvivalDice({ house }: Campaign): boolean {
  return house.food === 'survival-die';
}

export function usesPacks({ house }: Campaign): boolean {
  return house.packs;
}

export function rollsDistance({ house }: Campaign): boolean {
  return house.distance === 'daily';
}

export function usesWarmth({ house }: Campaign): boolean {
  return house.coldAwake.warmth || house.coldAsleep.warmth;
}

export function plays2024({ house }: Campaign): boolean {
  return house.edition === '2024';
}

export function birdsHaveTempers({ house }: Campaign): boolean {
  return house.animals.tempers;
}
