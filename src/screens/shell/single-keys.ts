import { recall, remember } from '../../app/remembered';

/** Speech input and a stray hand both set off single keys, so they can be switched off. */
export const singleKeys = {
  areOn: (): boolean => recall('single keys') !== 'off',
  switch: (on: boolean): void => remember('single keys', on ? null : 'off'),
};
