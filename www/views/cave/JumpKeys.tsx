// What the legend adds for jump point search: its marks or, where it does not apply, the reason.
import type { JSX } from "preact";
import { inLanguage } from "../../i18n/index.ts";
import { failureText } from "../../ui/controls/status.tsx";
import { Key } from "../../ui/Stage.tsx";
import { cave } from "./state.ts";

const words = inLanguage({
  en: { swept: "Scanned", standIn: "A* is shown instead." },
  uk: { swept: "Проскановано", standIn: "Натомість показано A*." },
});

export function JumpKeys(): JSX.Element {
  const [t, scene] = [words.value, cave.scene.value];
  return (
    <>
      {scene?.runs.some((run) => run.algorithm === "jps") && <Key mark="swept" label={t.swept} />}
      {scene?.standIn && (
        <p class="remark" role="status" data-testid="stand-in">
          <b>{t.standIn}</b> {failureText(scene.standIn)}
        </p>
      )}
    </>
  );
}
