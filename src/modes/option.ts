export * from "../engine/option.ts";
