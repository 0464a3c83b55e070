import { Download, History, NotebookPen, ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { engine, valueOf } from '../../app/engine';
import { useCampaignVersion, useView } from '../../app/store';
import { useAnswer } from '../../app/use-answer';
import type { JournalPage } from '../../engine/engine';
import type { JournalFilter } from '../../engine/journal-pages';
import type { EntryView } from '../../views/entries';
import { Button } from '../../ui/Button';
import { Card, Empty } from '../../ui/Card';
import { SelectField, TextField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { Page } from '../shell/Page';
import { exportJournal, showRecap } from '../transfer/openers';
import { EntryRow } from './EntryRow';

const addNote = dialog(() => import('./NoteDialog'));

function useEntries(filter: Omit<JournalFilter, 'before'>): [JournalPage | undefined, () => void] {
  const about = JSON.stringify([filter, useCampaignVersion()]);
  const latest = useAnswer(async () => valueOf(await engine.journal({ ...filter, before: null })), about);
  const [longer, setLonger] = useState<{ than: JournalPage; page: JournalPage }>();
  const found = longer && longer.than === latest ? longer.page : latest;

  async function showEarlier(): Promise<void> {
    if (!latest || !found) return;
    const earlier = valueOf(await engine.journal({ ...filter, before: found.next }));
    if (earlier)
      setLonger({ than: latest, page: { ...earlier, entries: [...found.entries, ...earlier.entries] } });
  }
  return [found, () => void showEarlier()];
}

function byDay(entries: readonly EntryView[]): EntryView[][] {
  const days: EntryView[][] = [];
  for (const entry of entries) {
    const day = days.at(-1);
    if (day?.[0]?.date === entry.date) day.push(entry);
    else days.push([entry]);
  }
  return days;
}

/** A day keeps its card as entries come and go. The DM can set the clock back, so a date can come twice. */
function keyOf(days: EntryView[][], index: number): string {
  const date = days[index]?.[0]?.date;
  return `${date} ${days.slice(index).filter((day) => day[0]?.date === date).length}`;
}

export default function JournalScreen(): ReactElement {
  const { members, kinds } = useView('journal');
  const { draft: filter, bind } = useDraft<Omit<JournalFilter, 'before'>>({
    text: '',
    member: null,
    kind: null,
  });
  const [found, showEarlier] = useEntries(filter);
  const days = byDay(found?.entries ?? []);
  const filtered = !!(filter.text || filter.member || filter.kind);
  const actions = (
    <>
      <Button label="Add a note" icon={NotebookPen} look="primary" {...addNote.onTap({})} />
      <Button label="Previously…" icon={History} onClick={() => showRecap({})} />
      <Button label="Export the journal" text="Export" icon={Download} onClick={() => exportJournal({})} />
    </>
  );
  return (
    <Page name="Journal" actions={actions}>
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
        <search className="grid grid-cols-2 gap-2 rounded-2xl bg-card p-3 @xl:grid-cols-[2fr_1fr_1fr]">
          <TextField
            label="Search the journal"
            type="search"
            placeholder="Search"
            hideLabel
            className="@max-xl:col-span-2"
            {...bind('text')}
          />
          <SelectField
            label="Member"
            hideLabel
            choices={[{ value: null, label: 'Everyone' }, ...members]}
            {...bind('member')}
          />
          <SelectField
            label="Kind"
            hideLabel
            choices={[{ value: null, label: 'Everything' }, ...kinds]}
            {...bind('kind')}
          />
        </search>
        {found?.entries.length === 0 && (
          <Empty icon={ScrollText} title={filtered ? 'Nothing matches' : 'Nothing has happened yet'}>
            <p>
              {filtered
                ? 'Try fewer words, or another member or kind.'
                : 'Every event is written here, with its dice and its rule. You can add notes of your own.'}
            </p>
          </Empty>
        )}
        {days.map((day, i) => (
          <Card key={keyOf(days, i)} title={day[0]?.date ?? ''}>
            <ol className="*:[contain-intrinsic-size:auto_2.75rem] *:[content-visibility:auto] *:[overflow-clip-margin:4px]">
              {day.map((entry) => (
                <EntryRow key={entry.index} entry={entry} />
              ))}
            </ol>
          </Card>
        ))}
        {found?.next != null && <Button label="Show earlier" onClick={showEarlier} />}
      </div>
    </Page>
  );
}
