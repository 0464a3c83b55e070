import { Download, History, Moon, NotebookPen, ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { engine, valueOf } from '../../app/engine';
import { useCampaignVersion, useView } from '../../app/store';
import { useAnswer } from '../../app/use-answer';
import type { JournalFilter, JournalPage } from '../../engine/journal-pages';
import { Button } from '../../ui/Button';
import { Card, Empty } from '../../ui/Card';
import { useDraft } from '../../ui/use-draft';
import { Page } from '../shell/Page';
import { exportJournal, showRecap } from '../transfer/openers';
import { DayLines } from './DayLines';
import { daysOf } from './days';
import { addNote, endEvening } from './openers';
import { PinnedNotes } from './PinnedNotes';
import { SelectField, TextField } from '../../ui/fields';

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

export default function JournalScreen(): ReactElement {
  const { members, kinds, groups } = useView('journal');
  const { draft: filter, bind } = useDraft<Required<Omit<JournalFilter, 'before'>>>({
    text: '',
    member: null,
    kind: null,
    group: null,
  });
  const [found, showEarlier] = useEntries(filter);
  const days = daysOf(found?.entries ?? [], () => !!found?.isSearch);
  const filtered = !!(filter.text || filter.member || filter.kind || filter.group);
  const actions = (
    <>
      <Button label="Add a note" icon={NotebookPen} look="primary" {...addNote.onTap({})} />
      <Button label="End the evening" icon={Moon} {...endEvening.onTap({})} />
      <Button label="Previously…" icon={History} onClick={() => showRecap({})} />
      <Button label="Export the journal" text="Export" icon={Download} onClick={() => exportJournal({})} />
    </>
  );
  return (
    <Page name="Journal" actions={actions}>
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
        <search className="grid grid-cols-2 gap-2 rounded-2xl bg-card p-3 @xl:auto-cols-fr @xl:grid-flow-col @xl:grid-cols-[2fr]">
          <TextField
            label="Search the journal"
            type="search"
            placeholder="Search for words or a date"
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
          {(groups.length > 0 || filter.group) && (
            <SelectField
              label="Group"
              hideLabel
              className="@max-xl:col-span-2"
              choices={[{ value: null, label: 'Every group' }, ...groups]}
              {...bind('group')}
            />
          )}
        </search>
        {!filtered && <PinnedNotes className="rounded-2xl bg-card py-1.5 pr-1.5 pl-3.5" />}
        {found?.entries.length === 0 && (
          <Empty icon={ScrollText} title={filtered ? 'Nothing matches' : 'Nothing has happened yet'}>
            <p>
              {filtered
                ? 'Try fewer words, or another member or kind.'
                : 'Every event is written here, with its dice and its rule. You can add notes of your own.'}
            </p>
          </Empty>
        )}
        {days.map((day) => (
          <Card
            key={day.key}
            title={day.date}
            className="[contain-intrinsic-size:auto_12rem] [content-visibility:auto]"
          >
            <DayLines day={day} />
          </Card>
        ))}
        {found?.next != null && <Button label="Show earlier" onClick={showEarlier} />}
      </div>
    </Page>
  );
}
