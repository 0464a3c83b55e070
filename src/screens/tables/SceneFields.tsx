import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { draftOf } from '../../ui/use-draft';
import { PriceField } from '../shared/PriceField';
import type { RowScene } from '../../rules/state/encounter-tables';
import { AmountField } from '../shared/AmountField';
import { AddRow } from '../../ui/fields/AddRow';
import { NumberField } from '../../ui/fields/NumberField';
import { SelectField, TextField } from '../../ui/fields/plain';

type Kind = RowScene['kind'];
type SceneOf<K extends Kind> = Extract<RowScene, { kind: K }>;

const PATH = 'row.scene.';

/** Each scene's name, and what its fields hold when it is first chosen. */
const SCENES: { [K in Kind]: [string, SceneOf<K>] } = {
  fight: ['A fight', { kind: 'fight', foes: [] }],
  talk: ['A halt for talk', { kind: 'talk' }],
  avalanche: ['An avalanche', { kind: 'avalanche', upslopeFeet: 600 }],
  hail: ['Hail', { kind: 'hail', size: 'medium', rounds: 3 }],
  'thin-ice': ['Thin ice', { kind: 'thin-ice', dc: 12 }],
  kill: ['A kill to butcher', { kind: 'kill', name: '', pounds: NaN, quality: 'lean' }],
  find: ['A find', { kind: 'find', name: '', worthCp: NaN, pounds: 1 }],
  'survival-dice': ['A call for Survival Dice', { kind: 'survival-dice' }],
  axebeak: ['An axebeak on the road', { kind: 'axebeak' }],
};

function choicesOf<const Value extends string>(...values: Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));
}

interface Props<Scene> {
  scene: Scene;
  onChange: (scene: Scene) => void;
}

function FoeFields({ scene, onChange }: Props<SceneOf<'fight'>>): ReactElement {
  const set = (foes: typeof scene.foes): void => onChange({ ...scene, foes });
  const level = Math.min(20, (scene.foes.at(-1)?.level ?? -1) + 2);
  return (
    <div className="col-span-full">
      <div className="space-y-2">
        {scene.foes.map((line, at) => {
          const { bind } = draftOf(line, (next) => set(scene.foes.with(at, next)), `${PATH}foes.${at}.`);
          return (
            <div key={at} className="flex items-end gap-2">
              <NumberField
                label="From level"
                hideLabel={at > 0}
                className="w-20 shrink-0"
                {...bind('level')}
              />
              <TextField
                label="Foes"
                hideLabel={at > 0}
                placeholder="2d4 wolves"
                className="min-w-0 flex-1"
                {...bind('words')}
              />
              <Button
                label={`Remove foes ${at + 1}`}
                text=""
                icon={X}
                look="quiet"
                onClick={() => set(scene.foes.toSpliced(at, 1))}
              />
            </div>
          );
        })}
      </div>
      <AddRow label="Add foes for a level" onAdd={() => set([...scene.foes, { level, words: '' }])} />
    </div>
  );
}

function Details({ scene, onChange }: Props<RowScene>): ReactElement | null {
  switch (scene.kind) {
    case 'fight':
      return <FoeFields scene={scene} onChange={onChange} />;
    case 'talk':
      return (
        <TextField
          label="Who they meet, as the players hear it"
          name={`${PATH}name`}
          className="col-span-full"
          value={scene.name ?? ''}
          onChange={(name) => onChange({ kind: 'talk', ...(name && { name }) })}
        />
      );
    case 'avalanche':
      return (
        <AmountField
          measure="feet"
          label="Starts upslope"
          {...draftOf(scene, onChange, PATH).bind('upslopeFeet')}
        />
      );
    case 'thin-ice':
      return <NumberField label="DC of the DEX save" {...draftOf(scene, onChange, PATH).bind('dc')} />;
    case 'hail': {
      const { bind } = draftOf(scene, onChange, PATH);
      return (
        <>
          <SelectField label="Stones" choices={choicesOf('small', 'medium', 'large')} {...bind('size')} />
          <NumberField label="Rounds" {...bind('rounds')} />
        </>
      );
    }
    case 'kill': {
      const { bind } = draftOf(scene, onChange, PATH);
      return (
        <>
          <TextField label="What is butchered" className="col-span-full" {...bind('name')} />
          <AmountField measure="pounds" label="Meat" kind="decimal" {...bind('pounds')} />
          <SelectField
            label="Meat"
            choices={choicesOf('lean', 'fatty', 'spoiled', 'yeti')}
            {...bind('quality')}
          />
        </>
      );
    }
    case 'find': {
      const { bind } = draftOf(scene, onChange, PATH);
      return (
        <>
          <TextField label="What is found" className="col-span-full" {...bind('name')} />
          <PriceField label="Worth (gp)" {...bind('worthCp')} />
          <AmountField measure="pounds" label="Weight" kind="decimal" {...bind('pounds')} />
        </>
      );
    }
    default:
      return null;
  }
}

export function SceneFields({ scene, onChange }: Props<RowScene | undefined>): ReactElement {
  const kinds = Object.values(SCENES).map(([label, { kind }]) => ({ value: kind, label }));
  return (
    <>
      <SelectField<Kind | undefined>
        label="Playing it leads to"
        choices={[{ value: undefined, label: 'Whatever you choose then' }, ...kinds]}
        value={scene?.kind}
        onChange={(kind) => onChange(kind && SCENES[kind][1])}
      />
      {scene && <Details key={scene.kind} scene={scene} onChange={onChange} />}
    </>
  );
}
