import type { Part } from "./message.ts";

/** Lines and columns count from 1. The code of a session's third evaluation is in the file `In[3]`. */
export interface Span {
  file: string;
  line: number;
  /** Only a syntax error has one. */
  column?: number;
}

export interface Frame {
  function: string;
  file: string;
  line: number;
}

/** A session can be used after any of these but `crash`, which needs a reset. */
export type FailureKind = "error" | "exit" | "cancelled" | "timeLimit" | "outputLimit" | "crash";

/** Why code gave no result. */
export class JuliaError extends Error {
  override readonly name = "JuliaError";
  readonly kind: FailureKind;
  /** The name of the exception's type, such as `DomainError`. */
  typeName?: string;
  /** What Julia prints after `ERROR: `, with the stack trace. */
  report: string;
  /** The syntax error, or the innermost line of the program's own code. */
  span?: Span;
  /** Innermost first. */
  trace: Frame[] = [];
  /** What was given to `exit`. */
  status?: number;

  constructor(kind: FailureKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
    this.report = message;
  }
}

const REASONS = {
  cancelled: "the code was stopped",
  timeLimit: "the code ran past its time limit",
  outputLimit: "the code printed more than its limit",
};

/** From the reply to a request that failed. */
export function failure(kind: string, details: Part[]): JuliaError {
  if (kind === "exit") {
    const status = details[0] as number;
    return Object.assign(new JuliaError(kind, `the code called exit(${status})`), { status });
  }
  if (kind === "cancelled" || kind === "timeLimit" || kind === "outputLimit") {
    return new JuliaError(kind, REASONS[kind]);
  }
  type Details = [string, string, string, string | null, number, number | null, ...(string | number)[]];
  const [typeName, message, report, file, line, column, ...frames] = details as Details;
  const error = Object.assign(new JuliaError("error", message), { typeName, report });
  if (file !== null) error.span = column === null ? { file, line } : { file, line, column };
  for (let at = 0; at < frames.length; at += 3) {
    const [name, file, line] = frames.slice(at, at + 3) as [string, string, number];
    error.trace.push({ function: name, file, line });
  }
  return error;
}

/** From what the JavaScript engine threw through the module, which left that half way through its work. */
export function crash(cause: unknown): JuliaError {
  const text = cause instanceof Error ? cause.message : String(cause);
  const [typeName, reason] = /call stack|too much recursion/.test(text)
    ? ["StackOverflowError", "the code is nested too deeply for this JavaScript engine's stack"]
    : ["ErrorException", text];
  return Object.assign(
    new JuliaError("crash", `${typeName}: ${reason}; the session must be reset`, { cause }),
    {
      typeName,
    },
  );
}
