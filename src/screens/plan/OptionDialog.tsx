import type { ReactElement } from 'react';
import { useView } from '../../app/store';
import type { Conduct } from '../../forecast/plan';
import { FormDialog } from '../../ui/FormDialog';
import { useDraft } from '../../ui/use-draft';
import { ConductFields, StepperRow } from './ConductFields';
import { addOption } from './draft';
import { CheckField } from '../../ui/fields/plain';
import { Fieldset } from '../../ui/fields/Field';

export default function OptionDialog({ conduct }: { conduct: Conduct }): ReactElement {
  const { noChange, hasDogs } = useView('plan');
  const { draft, bind } = useDraft({ ...noChange, conduct });

  function compare(): Promise<null> {
    // Only what differs is kept, so that the option follows later changes to the plan.
    const changed = Object.entries(draft.conduct).filter(
      ([key, value]) => value !== conduct[key as keyof Conduct],
    );
    addOption({ ...draft, conduct: Object.fromEntries(changed) });
    return Promise.resolve(null);
  }

  return (
    <FormDialog title="What if…" submit="Compare" onSubmit={compare}>
      <div className="grid gap-x-4 gap-y-2 @lg:grid-cols-2">
        <div className="space-y-2">
          <StepperRow label="More dogs" max={32} {...bind('dogs')} />
          <StepperRow label="More tents" max={15} {...bind('tents')} />
          <StepperRow label="Days later" max={30} {...bind('daysLater')} />
        </div>
        <div>
          <CheckField label="Sleds for everyone who walks" {...bind('sleds')} />
          <CheckField label="Without their own animals" {...bind('onFoot')} />
          <CheckField label="An axebeak each instead" {...bind('axebeaks')} />
          <CheckField label="With a packing list of its own" {...bind('packed')} />
          <p className="text-small text-muted">
            New animals come with their feed, and dogs with the sleds that make for the best pace.
          </p>
        </div>
      </div>
      <Fieldset legend="How they travel">
        <ConductFields hasDogs={hasDogs || draft.dogs > 0 || draft.sleds} {...bind('conduct')} />
      </Fieldset>
    </FormDialog>
  );
}
