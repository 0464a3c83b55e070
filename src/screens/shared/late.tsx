import { useEffect, type ComponentType, type FunctionComponent } from 'react';
import { create } from 'zustand';
import { reportUnloaded } from '../../app/dialogs';

/**
 * A part of a screen whose code is fetched when it is first drawn. React's `lazy` would hold it back for 300 ms. After
 * `prefetch` it is drawn at once.
 */
export function late<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> & { prefetch: () => Promise<void> } {
  const useCode = create<{ default?: ComponentType<Props> }>(() => ({}));
  const prefetch = async (): Promise<void> => useCode.setState({ default: (await load()).default });
  const Late: FunctionComponent<Props> = (props) => {
    const { default: Part } = useCode();
    useEffect(() => {
      if (!Part) prefetch().catch(reportUnloaded);
    }, [Part]);
    return Part && <Part {...props} />;
  };
  return Object.assign(Late, { prefetch });
}
