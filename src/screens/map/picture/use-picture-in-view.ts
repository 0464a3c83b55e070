import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { groundUnder, type Laid } from '../../../geometry/tiles';
import type { Controls } from '../canvas/use-camera';

/** Shows the whole picture whenever it is laid, scaled or slid, as the view would else be of some other part of it. */
export function usePictureInView(picture: Laid | null, controls: RefObject<Controls | null>): () => void {
  function show(): void {
    if (!picture) return;
    const { east, south } = groundUnder(picture);
    controls.current?.show([picture.corner, { x: east, y: south }]);
  }
  const onMoved = useEffectEvent(show);
  const lie = JSON.stringify([picture?.corner, picture?.miles]);
  const shown = useRef(lie);
  useEffect(() => {
    if (shown.current !== lie) onMoved();
    shown.current = lie;
  }, [lie]);
  return show;
}
