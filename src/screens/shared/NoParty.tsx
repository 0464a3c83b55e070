import { Link } from '@tanstack/react-router';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Empty } from '../../ui/Card';

export function NoParty(): ReactElement {
  return (
    <Empty icon={Users} title="Nobody is on the trip yet">
      <p>Add the characters and outfit them for winter. Then choose where they are going.</p>
      <Link
        to="/party"
        className="flex min-h-11 items-center rounded-xl bg-accent px-4 font-semibold text-on-accent"
      >
        Add members
      </Link>
    </Empty>
  );
}
