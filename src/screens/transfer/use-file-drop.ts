import { useEffect } from 'react';

/** Takes files dropped anywhere on the page. A listener on the document is served before, and instead of, one on the window. */
export function useFileDrop(target: Window | Document, onFiles: (files: File[]) => void): void {
  useEffect(() => {
    function onDrag(event: Event): void {
      const dragged = (event as DragEvent).dataTransfer;
      if (!dragged?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') onFiles([...dragged.files]);
    }
    const types = ['dragover', 'drop'];
    for (const type of types) target.addEventListener(type, onDrag);
    return () => types.forEach((type) => target.removeEventListener(type, onDrag));
  }, [target, onFiles]);
}
