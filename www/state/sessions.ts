// Opening a problem in the worker, which asks for each file only if it has not read it already.
import { transfer } from "comlink";
import { ask, type Engine, newId, work } from "../engine/client.ts";
import type { Failure, Files } from "../engine/protocol.ts";
import { copyOf } from "./copying.ts";
import { bytesOf } from "./files.ts";

/** Calls `attempt` again with each file that it finds missing. */
export async function withFiles<T>(attempt: (files: Files) => Promise<T>, files: Files = {}): Promise<T> {
  // Copies can be handed over, which takes no time, and the page still has its own.
  const copies: Files = {};
  for (const [id, bytes] of Object.entries(files)) copies[id] = await copyOf(bytes);
  try {
    return await attempt(transfer(copies, Object.values(copies)));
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
