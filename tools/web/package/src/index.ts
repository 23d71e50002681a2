export type { Cover } from "./cover.js";
export type { Outcome, Status } from "./engine.js";
export { type ErrorCode, GavotteError } from "./error.js";
export type { Gavotte, Question } from "./gavotte.js";
export { load, type ModuleSource } from "./load.js";
export * from "./options.js";
export type * from "./records.js";
export { parseRecords } from "./service.js";
