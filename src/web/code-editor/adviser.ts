// Only until test/tutorial.test.ts imports the new path.
export { createLanguageService as createAdviser } from "../features/workshop/code-editor/language-service.ts";
