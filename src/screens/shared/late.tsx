import { useEffect, type ComponentType } from 'react';
import { create } from 'zustand';
import { reportUnloaded } from '../../app/dialogs';

/** A part of a screen whose code is fetched when it is first drawn. React's `lazy` would hold it back for 300 ms. */
export function late<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const useCode = create<{ default?: ComponentType<Props> }>(() => ({}));
  return function Late(props) {
    const { default: Part } = useCode();
    useEffect(() => {
      if (!Part) load().then((code) => useCode.setState({ default: code.default }), reportUnloaded);
    }, [Part]);
    return Part && <Part {...props} />;
  };
}
