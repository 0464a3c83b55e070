import { PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShell } from '../../app/store';
import { Alert } from '../../ui/Alert';

/** For a form that covers the card of the encounter being played. */
export function MeetingWords(): ReactElement | null {
  const meeting = useShell((shell) => shell.meeting);
  return meeting?.isPlaying ? (
    <Alert tone="plain" icon={PawPrint} title={meeting.headline}>
      <p className="line-clamp-12 whitespace-pre-line">{meeting.words}</p>
    </Alert>
  ) : null;
}
