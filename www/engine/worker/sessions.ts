// All that the worker holds: a session for each id. A request that names a stale id is refused.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { Session } from "../../../pkg/pathscope.js";
import type { Export, Files, Opening } from "../protocol.ts";
import { CANCELLED, pausesOf } from "./jobs.ts";

const sessions = new Map<number, { slot: string; session: Session }>();

export function sessionOf(id: number): Session {
  const session = sessions.get(id)?.session;
  if (!session) throw CANCELLED;
  return session;
}

/** A raw PGM file becomes a character for each byte. Any other is text. */
function textOf(file: ArrayBuffer): string {
  const bytes = new Uint8Array(file);
  // The Encoding Standard's "decode", which unlike TextDecoder honours a UTF-16 byte order mark.
  const isGreymap = /^P5\s+[#\d]/.test(legacyHookDecode(bytes.subarray(0, 16)));
  return isGreymap ? latin1toString(bytes) : legacyHookDecode(bytes);
}

const textsOf = (files: Files): Map<string, string> =>
  new Map(Object.entries(files).map(([id, file]) => [id, textOf(file)]));

/** Opens a problem and solves it. Gives its scene. */
export async function open(
  { session: id, kind, slot = kind, problem }: Opening,
  files: Files,
  job: number,
): Promise<unknown> {
  const [oldId, previous] = [...sessions].find(([, held]) => held.slot === slot) ?? [0];
  if (oldId > id) throw CANCELLED;
  const session = previous?.session.next(problem, textsOf(files)) ?? new Session(kind, problem, textsOf(files));
  sessions.set(id, { slot, session });
  sessions.delete(oldId);
  previous?.session.free();

  const pause = pausesOf(job);
  for (let share = sessionOf(id).work(); share !== undefined; share = sessionOf(id).work()) await pause(share);
  return sessionOf(id).scene();
}

/** Throws if the problem would be refused, and disturbs no session. */
export function validate({ kind, problem }: Opening, files: Files): void {
  new Session(kind, problem, textsOf(files)).free();
}

export const request = (id: number, message: unknown): unknown => sessionOf(id).ask(message);

export const stepAtDistance = (id: number, pane: number, step: number, distance: number): number | undefined =>
  sessionOf(id).stepAtDistance(pane, step, distance);

export async function exportRun(id: number, pane: number, kind: Export, job: number): Promise<Blob> {
  const [pause, pieces] = [pausesOf(job), [] as Blob[]];
  for (let share = 0; share < 1; await pause(share)) {
    const chunk = sessionOf(id).exportChunk(pane, kind, pieces.length);
    pieces.push(new Blob([chunk[0]]));
    share = chunk[1];
  }
  return new Blob(pieces, { type: kind === "posthoc" ? "application/json" : "text/csv" });
}
