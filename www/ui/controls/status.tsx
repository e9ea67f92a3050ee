// How work is going, and why it was refused.
import type { ComponentChildren, JSX } from "preact";
import { cancel, type JobKind, jobs } from "../../engine/client.ts";
import type { Failure, Refusal as Refused } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { Button } from "./buttons.tsx";

export function failureText(failure: Failure): string {
  const t = words.value;
  if (failure.kind === "input") return t.refusal(failure);
  if (failure.kind === "crash") return t.notices.crash(failure.message);
  return failure.kind === "cancelled" ? t.jobs.stopped : t.notices[failure.kind];
}

interface RefusalProps {
  failure: Failure | undefined;
  /** Goes to the place of the fault, in a text that is on show. */
  onPlace?(line: number, column: number): void;
  /** What the user can do about it. */
  children?: ComponentChildren;
}

function Excerpt({ excerpt }: Pick<Refused, "excerpt">): JSX.Element | null {
  return excerpt ? (
    <code class="excerpt">
      {excerpt[0]}
      <mark>{excerpt[1] || " "}</mark>
      {excerpt[2]}
    </code>
  ) : null;
}

/** Why an input was refused. Other failures are told at the top of the page. */
export function Refusal({ failure, onPlace, children }: RefusalProps): JSX.Element | null {
  if (failure?.kind !== "input" && failure?.kind !== "missing-file") return null;
  const { line, column, excerpt } = failure.kind === "input" ? failure : ({} as Partial<Refused>);
  const show = onPlace && line && column && !excerpt ? () => onPlace(line, column) : undefined;
  return (
    <div class="alert stack" role="alert">
      {show ? (
        <button type="button" class="place" title={words.value.common.showPlace} onClick={show}>
          {failureText(failure)} <u aria-hidden="true">{words.value.common.showPlace}</u>
        </button>
      ) : (
        <p>{failureText(failure)}</p>
      )}
      <Excerpt excerpt={excerpt} />
      {children}
    </div>
  );
}

export function Progress({ label, share, onCancel }: { label: string; share: number; onCancel(): void }): JSX.Element {
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={share} />
      </label>
      <Button label={words.value.common.cancel} onClick={onCancel} />
    </div>
  );
}

export function JobProgress({ kind }: { kind: JobKind }): JSX.Element {
  const running = jobs.value.filter((job) => job.kind === kind && job.share !== undefined);
  return (
    <>
      {running.map((job) => (
        <Progress key={job.id} label={words.value.jobs[kind]} share={job.share ?? 0} onCancel={() => cancel(job)} />
      ))}
    </>
  );
}
