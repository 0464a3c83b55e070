import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useView, useUnits } from '../../app/store';
import type { Command } from '../../rules/play/command-list';
import type { EditCommand } from '../../engine/edit-commands';
import type { List } from '../../rules/state/house/lists';
import { Segments } from '../../ui/Select';
import { useDraft, useEdits } from '../../ui/use-draft';
import { BLANK_WARE, WareFields } from '../gear/WareFields';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { Fieldset, NumberField, TextField } from '../../ui/fields';
import { nameIn, storedName } from '../../text/ware-names';

interface Props {
  list: List;
  /** The name of the entry to edit; null adds one. */
  was: string | null;
}

function Form({
  list,
  was,
  noun,
  command,
  children,
}: Props & { noun: string; command: Command | EditCommand; children: ReactNode }): ReactElement {
  const units = useUnits();
  return (
    <CommandDialog
      title={was === null ? `Add ${noun}` : nameIn(units, was)}
      submit={was === null ? 'Add' : 'Save'}
      command={command}
      actions={(send) =>
        was !== null && (
          <OtherAction
            label="Remove"
            icon={Trash2}
            look="danger"
            className="mr-auto"
            send={send}
            command={{ type: 'unlist', list, name: was }}
          />
        )
      }
    >
      {children}
    </CommandDialog>
  );
}

function WareForm({ list, was }: Props): ReactElement {
  const { lists, uses } = useView('rules');
  const { draft, edits, bind } = useEdits({
    ware: lists.catalogue.find(({ name }) => name === was) ?? BLANK_WARE,
  });
  return (
    <Form
      list={list}
      was={was}
      noun="an item"
      command={{ type: 'listWare', was, edits: was ? edits : draft }}
    >
      <WareFields uses={uses} {...bind('ware')} />
    </Form>
  );
}

function PackItemForm({ list, was }: Props): ReactElement {
  const { lists, uses } = useView('rules');
  const { draft, edits, bind } = useEdits(
    lists.packItems.find(({ name }) => name === was) ?? { name: '', uses: 1, count: 1, ware: BLANK_WARE },
  );
  const units = useUnits();
  const name = draft.name || draft.ware.name;
  return (
    <Form
      list={list}
      was={was}
      noun="a pack item"
      command={{ type: 'listPackItem', was, edits: was ? edits : draft, name }}
    >
      <Fieldset legend="In the pack" className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        <TextField
          label="Listed as"
          className="col-span-2"
          placeholder={nameIn(units, draft.ware.name)}
          {...bind('name')}
          value={nameIn(units, draft.name)}
          onChange={(typed) => bind('name').onChange(storedName(units, typed))}
        />
        <NumberField label="Uses" {...bind('uses')} />
        <NumberField label="How many it gives" kind="decimal" {...bind('count')} />
      </Fieldset>
      <h3 className="font-semibold">What it becomes</h3>
      <WareFields uses={uses} {...bind('ware')} />
    </Form>
  );
}

function SpellForm({ list, was }: Props): ReactElement {
  const { draft, bind } = useDraft({ name: was ?? '' });
  return (
    <Form list={list} was={was} noun="a spell" command={{ type: 'listPackSpell', was, ...draft }}>
      <TextField label="Spell" first {...bind('name')} />
    </Form>
  );
}

function RestrictionForm({ list, was }: Props): ReactElement {
  const { lists, rulings } = useView('rules');
  const { draft, edits, bind } = useEdits<(typeof lists.restrictions)[number]>(
    lists.restrictions.find(({ name }) => name === was) ?? { name: '', ruling: 'banned', note: '' },
  );
  const choices = Object.entries(rulings).map(([value, label]) => ({
    value: value as keyof typeof rulings,
    label,
  }));
  return (
    <Form
      list={list}
      was={was}
      noun="a restriction"
      command={{ type: 'listRestriction', was, edits: was ? edits : draft }}
    >
      <TextField label="Spell, skill or feature" first {...bind('name')} />
      <Segments label="Ruling" choices={choices} {...bind('ruling')} />
      <TextField label="Note for the players" lines={3} {...bind('note')} />
    </Form>
  );
}

const FORMS = {
  catalogue: WareForm,
  packItems: PackItemForm,
  packSpells: SpellForm,
  restrictions: RestrictionForm,
};

export default function EntryDialog(props: Props): ReactElement {
  const ListForm = FORMS[props.list];
  return <ListForm {...props} />;
}
