import * as v from 'valibot';
import { brokenLink } from '../rules/play/integrity';
import { acrossUpgrade } from './lineage';
import { FORMAT, Head } from './records';

type Stored = Record<string, unknown>;

/** Each takes a campaign's record from the format that it is listed under to the next. */
const MIGRATIONS: Record<number, (record: Stored) => Stored | Promise<Stored>> = {
  1: (record) => ({
    ...record,
    journal: 0,
    unbackedSince: Number(record.backedUpAt) >= Number(record.playedAt) ? null : record.playedAt,
  }),
  2: async (record) => ({ ...record, campaign: (await import('./upgrade')).upgraded(record.campaign) }),
};

const Glimpse = v.object({
  format: v.fallback(v.number(), 0),
  campaign: v.fallback(v.object({ name: v.string() }), { name: 'A campaign' }),
});

export type Examined = { head: Head } | { head: null; name: string; problem: string };

/**
 * Reads a record of any released format. It migrates in memory only, so a full disk keeps nobody out. It may have to
 * fetch code, which would end a transaction.
 */
export async function examine(stored: unknown): Promise<Examined> {
  let record: Stored = { ...(stored as object) };
  const { format, campaign } = v.parse(Glimpse, record);
  const unreadable = (problem: string): Examined => ({ head: null, name: campaign.name, problem });
  if (format > FORMAT) return unreadable('It was saved by a newer Coldtrail. Update the app to open it.');

  for (let from = format, migrate; (migrate = MIGRATIONS[from]); from++)
    record = { ...(await migrate(record)), format: from + 1 };
  const parsed = v.safeParse(Head, record, { abortEarly: true });
  if (!parsed.success)
    return unreadable(
      `Its stored record is damaged at “${v.getDotPath(parsed.issues[0])}”, and has been left as it is.`,
    );
  const head = parsed.output;
  const broken = brokenLink(head.campaign);
  if (broken) return unreadable(`Its stored record is damaged (${broken}), and has been left as it is.`);
  if (format < FORMAT) head.lineage = acrossUpgrade(head.lineage, stored, head, head.entryCount);
  return { head };
}
