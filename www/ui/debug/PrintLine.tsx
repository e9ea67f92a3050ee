// The one line that makes a program print a log, in each language.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { CopyButton } from "../controls/buttons.tsx";
import { Select } from "../controls/fields.tsx";
import { words } from "./words.ts";

const LINES = {
  Python: (names) => `print(${names.join(", ")})`,
  JavaScript: (names) => `console.log(${names.join(", ")});`,
  Rust: (names) => `println!("${names.map((name) => `{${name}}`).join(" ")}");`,
  Go: (names) => `fmt.Println(${names.join(", ")})`,
  Java: (names) => `System.out.println(${names.join(' + " " + ')});`,
  "C++": (names) => `std::cout << ${names.join(" << ' ' << ")} << '\\n';`,
} satisfies Record<string, (names: string[]) => string>;

type Language = keyof typeof LINES;

const language = signal<Language>("Python");

/** `names` are the variables to print. */
export function PrintLine({ names }: { names: string[] }): JSX.Element {
  const [t, line] = [words.value, LINES[language.value](names)];
  const options = Object.keys(LINES).map((name): [Language, string] => [name as Language, name]);
  return (
    <div class="print-line">
      <p class="note">{t.addLine}</p>
      <Select
        bare
        label={t.language}
        value={language.value}
        options={options}
        onChange={(chosen) => (language.value = chosen)}
      />
      <code>{line}</code>
      <CopyButton label={t.copyLine} text={line} />
    </div>
  );
}
