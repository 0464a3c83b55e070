import { create } from 'zustand';
import type { TileFiles } from '../engine/engine';

/** Several screens' worth. They are small as files, and the browser decodes only those that are drawn. */
const MOST_KEPT = 200;

/** The address of each tile at hand, the most lately wanted last. Null for one that storage lacks. */
export const useTiles = create<ReadonlyMap<string, string | null>>(() => new Map());

export function tileKey(hash: string, name: string): string {
  return `${hash}/${name}`;
}

/** `inView` are kept longest. */
export function keepTiles({ hash, files }: TileFiles, inView: readonly string[] = Object.keys(files)): void {
  const kept = new Map(useTiles.getState());
  for (const name of inView) {
    const [key, file] = [tileKey(hash, name), files[name]];
    const address = kept.get(key) ?? (file && URL.createObjectURL(file));
    kept.delete(key);
    if (address !== undefined) kept.set(key, address);
  }
  for (const [key, address] of [...kept].slice(0, -MOST_KEPT)) {
    if (address) URL.revokeObjectURL(address);
    kept.delete(key);
  }
  useTiles.setState(kept, true);
}

/** For when storage may have been given them since. */
export function forgetMissingTiles(): void {
  useTiles.setState(new Map([...useTiles.getState()].filter(([, address]) => address)), true);
}
