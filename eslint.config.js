import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(
  // Python packages bring scripts of their own.
  globalIgnores(["**/.*/", "**/site-packages/", "build/", "dist/"]),
  js.configs.recommended,
  { files: ["tgbot/**/*.js"], languageOptions: { globals: globals.browser } },
);
