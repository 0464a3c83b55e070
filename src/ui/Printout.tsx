import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import './printout.css';

/** While this is drawn, printing gives its children, dark on white, and nothing else. It takes no room on screen. */
export function Printout({
  children,
  numbered = false,
}: {
  children: ReactNode;
  numbered?: boolean;
}): ReactElement {
  return createPortal(
    <div className={numbered ? 'printout numbered' : 'printout'}>{children}</div>,
    document.body,
  );
}
