import { ChevronDown, Quote } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { recall, remember } from '../../app/remembered';
import { late } from './late';

const Words = late(() => import('./Words'));

/** It stays as the DM leaves it, and fetches nothing while it is shut. */
export function ReadAloud(): ReactElement {
  const [isOpen, setOpen] = useState(() => !!recall('read aloud'));
  function toggle(): void {
    remember('read aloud', isOpen ? null : 'open');
    setOpen(!isOpen);
  }
  return (
    <section aria-label="Words to read aloud" className="rounded-2xl bg-card">
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex min-h-11 w-full items-center gap-2 rounded-2xl px-3.5 font-semibold"
        onClick={toggle}
      >
        <Quote size={16} className="text-accent" />
        Read aloud
        <ChevronDown size={18} className={`ml-auto text-muted ${isOpen ? 'rotate-180' : ''}`} />
      </button>
      {isOpen && (
        <div className="flex min-h-44 flex-col justify-between gap-2 px-3.5 pb-3">
          <Words />
        </div>
      )}
    </section>
  );
}
