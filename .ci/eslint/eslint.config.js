// ESLint's recommended rules, for the scripts of the preview and of the exported site.

import js from "@eslint/js";
import globals from "globals";

export default [js.configs.recommended, { languageOptions: { globals: globals.browser } }];
