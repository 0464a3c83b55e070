import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import { Button } from '../../ui/Button';
import { NumberField, unlessEmpty } from '../../ui/fields';
import type { HandRoll } from '../../views/tables/queries';

export function HandRoller({ id }: { id: string }): ReactElement {
  const [face, setFace] = useState(NaN);
  const [result, setResult] = useState<HandRoll | null>(null);
  async function roll(): Promise<void> {
    const [seed] = crypto.getRandomValues(new Int32Array(1));
    const outcome = await engine.query({ name: 'rollByHand', input: { id, seed, face: unlessEmpty(face) } });
    setResult(
      outcome.refused ? { text: outcome.refused.message, scene: null, how: '' } : (outcome.value as HandRoll),
    );
  }
  return (
    <form
      className="rounded-2xl bg-page p-3"
      onSubmit={(event) => {
        event.preventDefault();
        void roll();
      }}
      // A number typed here is nothing that closing the dialog would lose.
      onInput={(event) => event.stopPropagation()}
    >
      <div className="flex items-center gap-2">
        <Button
          type="submit"
          label={Number.isNaN(face) ? 'Roll' : `Look up ${face}`}
          icon={Dices}
          look="primary"
          data-repeats
        />
        <NumberField
          label="Your own roll"
          hideLabel
          placeholder="Or your own roll"
          className="w-40"
          value={face}
          onChange={setFace}
        />
      </div>
      <div role="status" className="wrap-anywhere">
        {result && (
          <>
            <p dir="auto" className="mt-2 whitespace-pre-line">
              {result.text}
            </p>
            <p className="mt-1 text-sm text-muted">
              {[result.scene, result.how].filter(Boolean).join(' · ')}
            </p>
          </>
        )}
      </div>
    </form>
  );
}
