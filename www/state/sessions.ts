// Opening a problem in the worker, which asks for each file only if it has not read it already.
import { ask, type Engine, newId, work } from "../engine/client.ts";
import type { Failure } from "../engine/protocol.ts";
import { bytesOf } from "./files.ts";

type Files = Record<string, ArrayBuffer>;

/** Calls `attempt` again with each file that it finds missing. */
export async function withFiles<T>(attempt: (files: Files) => Promise<T>, files: Files = {}): Promise<T> {
  try {
    return await attempt(files);
  } catch (thrown) {
    const failure = thrown as Failure;
    if (failure.kind !== "missing-file") throw failure;
    const bytes = await bytesOf({ kind: "file", id: failure.id });
    if (!bytes) throw failure;
    return withFiles(attempt, { ...files, [failure.id]: bytes });
  }
}

/** A solved problem. Once another of its kind is opened, whatever is asked of it is refused. */
export interface Opened<Scene> {
  id: number;
  scene: Scene;
}

export async function openSession<Scene>(kind: string, problem: unknown): Promise<Opened<Scene>> {
  const opening = { session: newId(), kind, problem };
  const solve = (engine: Engine, job: number): Promise<unknown> =>
    withFiles((files) => engine.open(opening, files, job));
  return { id: opening.session, scene: (await work("solve", solve)) as Scene };
}

/** Rejects if the engine would refuse the problem. */
export const validate = (kind: string, problem: unknown): Promise<void> =>
  ask((engine) => withFiles((files) => engine.validate({ session: 0, kind, problem }, files)));
