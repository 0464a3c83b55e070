import { Pin, PinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useShell } from '../../app/store';
import { Button } from '../../ui/Button';

export function PinnedNotes({ className }: { className: string }): ReactElement | null {
  const pinned = useShell((shell) => shell.pinned);
  if (!pinned.length) return null;
  return (
    <ul aria-label="Pinned notes" className={className}>
      {pinned.map(({ at, text, to, date }) => (
        <li key={`${at} ${text}`} className="flex items-start gap-2">
          <Pin size={15} className="mt-2.5 shrink-0 text-accent" />
          <div className="min-w-0 flex-1 py-1.5">
            <p dir="auto" className="line-clamp-5 whitespace-pre-wrap">
              {text}
            </p>
            <p className="text-xs text-muted">
              {date} · {to === 'all' ? 'Public' : 'Private'}
            </p>
          </div>
          <Button
            label={`Unpin: ${text.slice(0, 40)}`}
            text=""
            icon={PinOff}
            look="quiet"
            onClick={() => void run({ type: 'unpinNote', at, text })}
          />
        </li>
      ))}
    </ul>
  );
}
