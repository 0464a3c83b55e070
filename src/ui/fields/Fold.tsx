import { ChevronDown } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

/** A part of a long form, which is one line and one Tab until it is wanted. Its fields are made then, and stay when it is shut. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details className="group -mb-3 border-t last:mb-0">
      <summary
        className="flex min-h-12 list-none items-center justify-between font-semibold"
        onClick={() => setWasOpened(true)}
      >
        {title}
        <ChevronDown size={18} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-3 pb-4">{wasOpened && children}</div>
    </details>
  );
}
