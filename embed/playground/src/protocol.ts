// What the page and its worker send each other.

import type { Artifact, FailureKind, Frame, Span, Stream } from "julu";

export interface Failure {
  kind: FailureKind;
  message: string;
  report: string;
  span: Span | undefined;
  trace: Frame[];
  status: number | undefined;
}

export interface Outcome {
  value: string;
  failure?: Failure;
  /** Those that the code wrote in its directory. */
  files: { name: string; data: Uint8Array<ArrayBuffer> }[];
  milliseconds: number;
}

export interface Questions {
  start: { takes: []; gives: void };
  /** A program starts a new session. A line of the prompt runs in the present one. */
  evaluate: { takes: [code: string, isProgram: boolean]; gives: Outcome };
  stop: { takes: []; gives: void };
  complete: { takes: [text: string]; gives: { start: number; candidates: string[] } };
  isComplete: { takes: [code: string]; gives: boolean };
}

export interface Question {
  id: number;
  name: keyof Questions;
  args: unknown[];
}

export type Notice =
  | { kind: "text"; stream: Stream; text: string }
  | { kind: "artifact"; artifact: Artifact }
  | { kind: "luau"; code: string };

export type Reply = { id: number; result: unknown } | { id: number; fault: string } | { notices: Notice[] };

/** The characters of output that are kept. */
export const SCROLLBACK = 200_000;
