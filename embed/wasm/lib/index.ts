import { JuliaError } from "./errors.ts";
import { type Artifact, Session, type SessionOptions } from "./session.ts";

export type { Limits, Stream } from "./engine.ts";
export { type FailureKind, type Frame, JuliaError, type Span } from "./errors.ts";
export type { Files } from "./files.ts";
export type { Argument, Value } from "./message.ts";
export { type Artifact, type HostFunction, Session, type SessionOptions } from "./session.ts";

/** The media types of Plots and JSXGraph, for `artifactTypes`. */
export const PLOT_TYPES = ["application/vnd.plotly+json", "application/vnd.jsxgraph+json"] as const;

export interface RunResult {
  stdout: string;
  stderr: string;
  /** What the prompt would show of the last value. */
  value: string;
  artifacts: Artifact[];
  /** Why the program did not run to its end. */
  error?: JuliaError;
}

/** Runs a program in a session of its own. With a seed, it starts as if by `Random.seed!(seed)`. */
export async function runFromSource(
  code: string,
  seed?: number | bigint,
  options: Omit<SessionOptions, "onOutput" | "onArtifact"> = {},
): Promise<RunResult> {
  const result: RunResult = { stdout: "", stderr: "", value: "", artifacts: [] };
  const session = await Session.create({
    artifactTypes: PLOT_TYPES,
    ...options,
    onOutput: (text, stream) => {
      result[stream] += text;
    },
    onArtifact: (artifact) => result.artifacts.push(artifact),
  });
  if (seed !== undefined) session.seed(seed);
  try {
    result.value = session.evaluate(code);
  } catch (error) {
    if (!(error instanceof JuliaError)) throw error;
    result.error = error;
  }
  return result;
}
