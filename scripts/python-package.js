/** The `snakeyard` package for the user's own Python, and its types for their editor. */
import fs from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "./tools.js";

const PACKAGE = join(ROOT, "src/sandbox/python/guest/snakeyard");

/**
 * It is a zip because Python writes no `__pycache__` for one, whoever starts it and however.
 * @param {string} folder
 */
export function writePythonPackage(folder) {
  const modules = fs.readdirSync(PACKAGE).filter((name) => name.endsWith(".py"));
  const zip = zipSync(
    {
      "__main__.py": Buffer.from("import snakeyard.__main__\n"),
      snakeyard: Object.fromEntries(
        modules.map((name) => [name, fs.readFileSync(join(PACKAGE, name))]),
      ),
    },
    { level: 0, mtime: "2000-01-01T12:00" },
  );
  fs.writeFileSync(join(folder, "snakeyard.zip"), zip);
  fs.copyFileSync(join(PACKAGE, "__init__.pyi"), join(folder, "snakeyard.pyi"));
}
