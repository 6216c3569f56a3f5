/** Where the build has put the `snakeyard` package for the user's own Python. */
import { builtPath } from "../../../platform/installation.ts";

/** Python can import from it, and run it. */
export const PYTHON_PACKAGE = builtPath("node", "snakeyard.zip");
export const PYTHON_STUBS = builtPath("node", "snakeyard.pyi");
