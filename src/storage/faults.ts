import * as v from 'valibot';

/** Which value of a saved file is wrong, and how. */
export function faultText(issue: v.BaseIssue<unknown>): string {
  const where = `“${v.getDotPath(issue)}”`;
  if (issue.input === undefined) return `${where} is missing.`;
  // Valibot's own messages are for programmers; ours end in a full stop.
  return issue.message.endsWith('.')
    ? `${where} is not valid. ${issue.message}`
    : `${where} is not valid (${issue.received.slice(0, 40)}).`;
}
