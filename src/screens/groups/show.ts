import { act } from '../../app/engine';

export function showGroup(id: string): Promise<boolean> {
  return act({ showGroup: id, to: 'dm' });
}
