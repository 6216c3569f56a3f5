export { importBot } from "./bot-backup.ts";
export { importAndReport } from "./data-transfer.ts";
export { DataSection } from "./DataSection.tsx";
export { requestPersistence } from "./persistence.ts";
