import { loadBundle } from "./bundle.ts";
import { Engine, type Host, type Limits, type Stream } from "./engine.ts";
import { Files, mount } from "./files.ts";
import { type Argument, argument, encode, type Value } from "./message.ts";
import { nextTurn } from "./platform.ts";

/** A plot, a picture or rich text. */
export interface Artifact {
  mime: string;
  data: Uint8Array;
}

export interface SessionOptions {
  onOutput?: (text: string, stream: Stream) => void;
  /** The media types that `display` may send to `onArtifact` rather than print, best first. */
  artifactTypes?: readonly string[];
  onArtifact?: (artifact: Artifact) => void;
  /** Receives the Luau of each of the program's own functions, as it is translated. */
  onLuau?: (code: string) => void;
  limits?: Limits;
  /** All of standard input. */
  input?: string;
  /** The contents of `ENV`. */
  environment?: Record<string, string>;
  /** Grants a file system of its own, in memory. */
  files?: boolean;
  /** Under Node, grants that too, with real folders at these paths, as in `{ "/data": "./survey" }`. */
  mounts?: Record<string, string>;
  /** The URL of the package's `dist/data`, for when a bundler has moved the script away from it. */
  location?: string | URL;
}

// biome-ignore lint/suspicious/noExplicitAny: only the Julia code knows what it passes.
export type HostFunction = (...args: any[]) => Argument | void;

/** In milliseconds: about a frame of animation. */
const SLICE = 15;

const HOME = "/home/julu";

function checkLimits(limits: Limits): void {
  for (const [name, limit] of Object.entries(limits)) {
    if (limit !== undefined && !(typeof limit === "number" && limit >= 0)) {
      throw new RangeError(`the limit on ${name} must be a number that is not negative`);
    }
  }
}

function checkText(text: string): string {
  if (typeof text !== "string") throw new TypeError(`expected a string, not ${typeof text}`);
  return text;
}

function callFromJulia(hostFunction: HostFunction | undefined, args: Value[]): [boolean, Argument] {
  try {
    const result = argument(hostFunction?.(...args) ?? null);
    encode([result], (length) => new Uint8Array(length));
    return [true, result];
  } catch (error) {
    return [false, error instanceof Error ? error.message : String(error)];
  }
}

async function startEngine(options: SessionOptions, functions: Map<string, HostFunction>): Promise<Engine> {
  const { onOutput, onArtifact, onLuau, artifactTypes, environment, limits = {}, mounts } = options;
  checkLimits(limits);
  const decoder = () => new TextDecoder("utf-8", { ignoreBOM: true });
  const decoders = { stdout: decoder(), stderr: decoder() };
  const input = [new TextEncoder().encode(options.input)];
  const host: Host = {
    write: (stream, bytes) => onOutput?.(decoders[stream].decode(bytes, { stream: true }), stream),
    read: () => input.pop() ?? new Uint8Array(),
    artifact: (mime, data) => onArtifact?.({ mime, data }),
    ...(onLuau && { luau: onLuau }),
    call: (name, args) => callFromJulia(functions.get(name), args),
  };
  const bundle = await loadBundle(options.location);
  const engine = await Engine.create(bundle, host);
  engine.files.mkdirTree(HOME);
  engine.files.chdir(HOME);
  mount(engine.files, mounts ?? {});
  engine.start(
    bundle.image,
    { artifactTypes, environment, hasFiles: Boolean(options.files || mounts) },
    limits,
  );
  for (const name of functions.keys()) engine.request("register", name);
  return engine;
}

/**
 * A Julia process that shares nothing with any other. It has no files, environment or network unless its
 * options grant them. Code that fails throws a `JuliaError`. A session that is dropped is collected as garbage.
 */
export class Session {
  readonly #options: SessionOptions;
  readonly #functions: Map<string, HostFunction>;
  #engine: Engine;
  #isEvaluating = false;

  private constructor(options: SessionOptions, functions: Map<string, HostFunction>, engine: Engine) {
    this.#options = options;
    this.#functions = functions;
    this.#engine = engine;
  }

  static async create(options: SessionOptions = {}): Promise<Session> {
    const functions = new Map<string, HostFunction>();
    return new Session(options, functions, await startEngine(options, functions));
  }

  /** Runs code as the prompt does, and gives what that would show of its value. */
  evaluate(code: string): string {
    this.#idleEngine.request("begin", checkText(code));
    return this.#engine.complete();
  }

  /**
   * As `evaluate`, in slices between which other events are handled. The signal cancels it: no `catch` or
   * `finally` runs, and variables stay. A macro, or one native call, is not paused in the middle.
   */
  async evaluateAsync(code: string, { signal }: { signal?: AbortSignal } = {}): Promise<string> {
    const engine = this.#idleEngine;
    engine.request("begin", checkText(code));
    this.#isEvaluating = true;
    try {
      for (;;) {
        if (signal?.aborted) engine.request("cancel");
        const shown = engine.resume(SLICE);
        if (shown !== null) return shown;
        await nextTurn();
      }
    } finally {
      this.#isEvaluating = false;
    }
  }

  /** Calls a function of `Main`, or with a name such as `A.f`, one of a module there. */
  call(name: string, ...args: Argument[]): Value {
    return this.#idleEngine.request("call", checkText(name), ...args.map(argument))[0] as Value;
  }

  /** Makes `name` a constant of `Main`. What the function throws becomes an `ErrorException`. */
  register(name: string, hostFunction: HostFunction): void {
    if (!this.#functions.has(name)) this.#idleEngine.request("register", checkText(name));
    this.#functions.set(name, hostFunction);
  }

  /** The index in `text` of the word at its end, and what could take that word's place. */
  complete(text: string): { start: number; candidates: string[] } {
    const [word, candidates] = this.#idleEngine.request("complete", checkText(text)) as [string, string[]];
    return { start: text.length - word.length, candidates };
  }

  /** Whether more lines could not make this text parse: it does, or it is wrong already. */
  isComplete(code: string): boolean {
    return this.#engine.request("isComplete", checkText(code))[0] as boolean;
  }

  /** As `Random.seed!`. */
  seed(seed: number | bigint): void {
    this.#idleEngine.request("seed", BigInt(seed));
  }

  /** Forgets everything but the registered functions, and gives up the memory that was in use. */
  async reset(): Promise<void> {
    this.#checkIdle();
    this.#engine = await startEngine(this.#options, this.#functions);
  }

  /** Julia sees these only if the options grant files. */
  get files(): Files {
    return new Files(this.#engine.files);
  }

  #checkIdle(): void {
    if (this.#isEvaluating)
      throw new Error("the session is still evaluating: await that, or abort it, first");
  }

  get #idleEngine(): Engine {
    this.#checkIdle();
    return this.#engine;
  }
}
