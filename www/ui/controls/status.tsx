// How work is going, and why it was refused.
import type { JSX } from "preact";
import { cancel, progress } from "../../engine/client.ts";
import type { Failure, Job } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { Button } from "./buttons.tsx";

/** Why an input was refused. Other failures are told at the top of the page. */
export function Refusal({ failure }: { failure: Failure | undefined }): JSX.Element | null {
  return failure?.kind === "input" ? (
    <p class="alert" role="alert">
      {words.value.refusal(failure)}
    </p>
  ) : null;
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

export function JobProgress({ job }: { job: Job }): JSX.Element | null {
  const share = progress.value[job];
  // A job reports only once it has run for a while, so quick ones never show.
  return share ? <Progress label={words.value.jobs[job]} share={share} onCancel={() => cancel(job)} /> : null;
}
