import type { ReactElement } from 'react';
import { engine } from '../../app/engine';
import { useEngineAnswer } from '../../app/use-answer';
import { roomLeft } from '../../text/discord';
import { useDraft } from '../../ui/use-draft';
import type { Recap } from '../../views/exports/recap';
import { CommandDialog } from '../shared/CommandDialog';
import { CopyButton } from './CopyButton';
import { Secrets } from './Secrets';
import { TextField } from '../../ui/fields';

function Room({ text }: { text: string }): ReactElement {
  const room = roomLeft(text);
  return room < 0 ? (
    <p role="alert" className="text-small text-bad">
      Too long for one Discord message, by {-room}.
    </p>
  ) : (
    <p className="text-small text-muted">
      Fits one Discord message, with {room} to spare. “Previously…” opens with it next time.
    </p>
  );
}

function EveningForm({ draft: text, secrets }: Recap): ReactElement {
  const { draft, bind } = useDraft({ text });
  return (
    <CommandDialog
      title="End the evening"
      width="wide"
      submit="Keep the recap"
      command={{ type: 'endEvening', ...draft }}
      actions={() => <CopyButton text={draft.text} />}
    >
      <TextField label="The recap, for the players" lines={13} {...bind('text')} />
      <Room text={draft.text} />
      <Secrets title="Left out, as only you know of it" secrets={secrets} />
    </CommandDialog>
  );
}

export default function EveningDialog(): ReactElement | undefined {
  const recap = useEngineAnswer(() => engine.recap());
  return recap && <EveningForm {...recap} />;
}
