import { inLanguage } from "../../../i18n/index.ts";

import { en } from "./en.ts";
import { uk } from "./uk.ts";

export const words = inLanguage({ en, uk });
