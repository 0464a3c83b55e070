import { useState, type ReactElement } from 'react';
import { act } from '../../app/engine';
import { useShell } from '../../app/store';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';

export default function Words(): ReactElement | null {
  const moment = useShell(({ date, time }) => `${date} ${time}`);
  const shown = useShell((shell) => shell.wordsShown);
  const [asked, setAsked] = useState({ moment, turn: 0 });
  const turn = asked.moment === moment ? asked.turn : 0;
  const words = useQuery('wordsToRead', { turn, shown });
  if (words === undefined) return null;
  if (!words) return <p className="text-muted">There is no scene to set just now.</p>;
  return (
    <>
      <p aria-live={turn ? 'polite' : 'off'} className="line-clamp-9 font-serif text-base">
        {words.sentences.join(' ')}
      </p>
      <div className="flex gap-1.5 text-sm *:px-3">
        <Button label="Another" data-repeats onClick={() => setAsked({ moment, turn: turn + 1 })} />
        <Button
          label={words.isShown ? 'Take it down' : 'Show the players'}
          className="grow"
          onClick={() => void act({ showWords: words.isShown ? null : words.sentences })}
        />
      </div>
    </>
  );
}
