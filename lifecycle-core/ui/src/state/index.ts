// The state that panels share. Each fact is kept in one of these files, and nowhere else.

export { RpcFailure } from "../client/rpc";
export * from "./catalog";
export * from "./edits";
export * from "./game";
export * from "./layout";
export * from "./lookup";
export * from "./notices";
export * from "./place";
export * from "./query";
export * from "./selection";
export * from "./stored";
