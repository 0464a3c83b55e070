import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import './printout.css';

/** While this is drawn, printing gives its children, dark on white, and nothing else. It takes no room on screen. */
export function Printout({ children }: { children: ReactNode }): ReactElement {
  return createPortal(<div className="printout">{children}</div>, document.body);
}
