import { createContext } from 'react';

/** Closes the dialog that it is used in. */
export const CloseContext = createContext<() => void>(() => undefined);
