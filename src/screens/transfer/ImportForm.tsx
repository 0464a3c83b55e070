import { FileUp } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import type { GearList, Recipient } from '../../views/imports/lists';
import type { ImportPreview } from '../../views/imports/preview';
import { SelectField } from '../../ui/fields';
import { FileButton } from '../../ui/FileButton';
import { CommandDialog } from '../shared/CommandDialog';
import { BaggageCards, Overloads } from './BaggageCards';
import { CharacterCard } from './CharacterCard';
import { arrivalOf, usualChoices, type Choices } from './choices';
import { FileList, type OnChoose } from './FileList';
import { Doubts, GearDetails } from './import-parts';
import { useBaggage } from './use-baggage';

const STACKING = [
  { value: true, label: 'Set their counts to the file’s' },
  { value: false, label: 'Add the file’s on top' },
];

function GearCard({
  list: { owner, summary, doubt },
  recounts,
  recipients,
  value,
  onChange,
}: {
  list: GearList;
  recounts: string[];
  recipients: ImportPreview['recipients'];
  value: Recipient | null;
  onChange: (to: Recipient | null) => void;
}): ReactElement {
  const title = owner ? `Gear: ${owner}` : 'Gear';
  return (
    <section aria-label={title} className="space-y-1 rounded-2xl border px-3 pt-3 pb-1">
      <div className="grid grid-cols-2 items-center gap-2">
        <h3 className="truncate font-semibold">{title}</h3>
        <SelectField
          label="Goes to"
          hideLabel
          choices={[
            ...recipients.map((one) => ({ ...one, label: `To ${one.label}` })),
            { value: null, label: 'Leave out' },
          ]}
          value={value}
          onChange={onChange}
        />
      </div>
      <Doubts doubts={doubt ? [doubt] : []} />
      {recounts.length > 0 && <p className="text-sm">{recounts.join(' ')}</p>}
      <GearDetails gear={summary} />
    </section>
  );
}

export function ImportForm({
  preview,
  onFiles,
  onChoose,
  children,
}: {
  preview: ImportPreview;
  onFiles: (files: File[]) => void;
  onChoose: OnChoose;
  children: ReactNode;
}): ReactElement {
  const { files, members, recipients, carrierKinds } = preview;
  const [decided, setDecided] = useState<Record<string, Choices>>({});
  const leftOut = preview.characters.flatMap(({ key, sheet }) =>
    decided[key]?.member === false ? sheet.name : [],
  );
  const baggage = useBaggage(preview, leftOut);
  const [characters, lists] = [preview.characters.map(baggage.answered), preview.lists.map(baggage.answered)];
  const [sent, setSent] = useState(new Map<string, Recipient | null>());
  const [replace, setReplace] = useState(true);
  const cards = characters.map((character) => ({
    character,
    choices: decided[character.key] ?? usualChoices(character, character.member),
  }));
  const loads = lists.map((list) => ({
    list,
    to: sent.has(list.owner) ? (sent.get(list.owner) ?? null) : list.to,
  }));
  const restocks = loads.some(({ list, to }) => list.stocked.some((holder) => holder === to));
  const joinsPack = loads.some(({ to }) => typeof to === 'number' && characters[to]?.gear.length);
  const command: CommandOf<'importParty'> = {
    type: 'importParty',
    arrivals: cards.map(({ character, choices }) => arrivalOf(character, choices)),
    deliveries: loads.flatMap(({ list, to }) => (to === null ? [] : { to, gear: list.gear })),
    replace,
    ...baggage.command,
  };
  return (
    <CommandDialog
      title="Check the import"
      width="wide"
      submit="Import"
      command={command}
      actions={() => (
        <FileButton
          label="Add files"
          icon={FileUp}
          multiple
          look="plain"
          className="mr-auto min-h-12"
          onFiles={onFiles}
        />
      )}
    >
      {children}
      <FileList
        files={files}
        onChoose={(...choice) => {
          // A newcomer takes gear by their place in the preview, which this changes.
          setSent(new Map([...sent].filter(([, to]) => typeof to !== 'number')));
          onChoose(...choice);
        }}
      />
      {cards.map(({ character, choices }, index) => (
        <CharacterCard
          key={character.key}
          character={character}
          index={index}
          members={members}
          value={choices}
          onChange={(next) => setDecided({ ...decided, [character.key]: next })}
        />
      ))}
      {(restocks || joinsPack) && (
        <SelectField
          label="Where they have an item already"
          choices={STACKING}
          value={replace}
          onChange={setReplace}
        />
      )}
      {loads.map(({ list, to }) => (
        <GearCard
          key={list.owner}
          list={list}
          recounts={replace && to === list.to ? list.recounts : []}
          recipients={recipients}
          value={to}
          onChange={(next) => setSent(new Map(sent).set(list.owner, next))}
        />
      ))}
      <BaggageCards baggage={baggage} kinds={carrierKinds} />
      <Overloads command={command} />
    </CommandDialog>
  );
}
