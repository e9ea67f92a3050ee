// The engine's refusals of jump point search in Ukrainian. The types make sure that none is left out.
import type { JumpCause } from "../engine/package.ts";

export const JUMP_CAUSES: { [Code in JumpCause["code"]]: (cause: Extract<JumpCause, { code: Code }>) => string } = {
  "jumps-need-diagonals": () =>
    "Пошук точок стрибка сканує вздовж діагоналей. Дозвольте ходи у восьми напрямках або виберіть A*.",
  "jumps-need-one-cost": (c) =>
    `Пошук точок стрибка пропускає клітинки, тож усі вони мусять мати одну вартість, більшу за 0. Тут вартості від ${c.least} до ${c.greatest}. Виберіть A*.`,
};
