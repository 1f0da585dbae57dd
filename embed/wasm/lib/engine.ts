// One instance of the WebAssembly module, and the messages to and from it.

import type { Code } from "./bundle.ts";
import instantiate, { type FileSystem, type Instance } from "./emscripten.js";
import { crash, failure, type JuliaError } from "./errors.ts";
import { BLOCK, type Image, type Place } from "./image.ts";
import { type Argument, decode, encode, type Part, type Value } from "./message.ts";
import { sleep, timeZone } from "./platform.ts";

export type Stream = "stdout" | "stderr";

/** What `src/host.rs` asks for. Whatever a method throws ends the code, and comes out of the request. */
export interface Host {
  /** The bytes last only for the call. */
  write(stream: Stream, bytes: Uint8Array): void;
  flush?(): void;
  /** Some more of standard input; nothing at its end. */
  read?(): Uint8Array;
  artifact?(mime: string, data: Uint8Array): void;
  luau?(code: string): void;
  /** Whether it succeeded, and the result or the message. */
  call?(name: string, args: Value[]): [boolean, Argument];
}

/** Time and output are counted afresh for each evaluation or call. */
export interface Limits {
  /** In milliseconds. */
  time?: number;
  /** In bytes of Julia values, garbage included. Past it, allocation throws `OutOfMemoryError`. */
  memory?: number;
  /** In bytes. */
  output?: number;
}

export interface Grants {
  artifactTypes?: readonly string[] | undefined;
  /** Tens of megabytes, which allow code to nest as deeply as it may natively. */
  hasLargeStack?: boolean;
  hasFiles?: boolean | undefined;
  environment?: Record<string, string> | undefined;
}

/** As `Grants::read` takes them. */
export function grantParts({ artifactTypes = [], hasFiles = false, environment }: Grants): Argument[] {
  const variables = environment ?? {};
  return [
    artifactTypes,
    hasFiles,
    environment !== undefined,
    Object.keys(variables),
    Object.values(variables),
  ];
}

/**
 * An engine compiles a function again, for speed, once it is hot, but a call that is under way stays in the
 * slow code. So the interpreter is left and entered at this interval, in milliseconds, for this many times as
 * long as the session took to start, which shows how slow the machine is.
 */
const [WARMING_SLICE, WARMING_STARTS] = [10, 2];

/** Stands for each deferred function until one is called. Instantiating them puts them in the table. */
function placeholders(
  deferred: () => WebAssembly.Module,
  exports: () => WebAssembly.Exports,
): WebAssembly.ModuleImports {
  let isLoaded = false;
  const placeholder =
    (index: number) =>
    (...args: unknown[]) => {
      if (!isLoaded) new WebAssembly.Instance(deferred(), { primary: exports() });
      isLoaded = true;
      return (exports().__indirect_function_table as WebAssembly.Table).get(index)(...args);
    };
  return new Proxy({}, { get: (_, index) => placeholder(Number(index)) });
}

export class Engine {
  exports: WebAssembly.Exports = {};
  readonly #code: Code;
  readonly #host: Host;
  #instance!: Instance;
  #image: { contents: Image; place: Place } | undefined;
  #isBusy = false;
  #warmingTime = 0;
  #crash: JuliaError | undefined;
  /** What Rust said before it aborted. */
  #lastWords = "";
  #thrownByHost: { error: unknown } | undefined;

  private constructor(code: Code, host: Host) {
    this.#code = code;
    this.#host = host;
  }

  static async create(code: Code, host: Host): Promise<Engine> {
    const engine = new Engine(code, host);
    engine.#instance = await new Promise((resolve, reject) => {
      instantiate({
        instantiateWasm(imports, receive) {
          const deferred = () => engine.#guarded(code.deferred) as WebAssembly.Module;
          WebAssembly.instantiate(code.core, {
            ...imports,
            placeholder: placeholders(deferred, () => engine.exports),
          })
            .then((instance) => {
              engine.exports = instance.exports;
              receive(instance);
            })
            .catch(reject);
        },
        printErr: (line) => {
          engine.#lastWords ||= line;
        },
        write: (descriptor, start, length) => engine.#write(descriptor, start >>> 0, length >>> 0),
        ask: (message) => engine.#answer(message >>> 0),
      }).then(resolve, reject);
    });
    return engine;
  }

  get files(): FileSystem {
    return this.#instance.FS;
  }

  start(image: Image, grants: Grants, { time, memory, output }: Limits = {}): void {
    const began = performance.now();
    const [start, marks] = this.request("reserveImage", image.length) as [number, number];
    const place: Place = (offset, bytes) => {
      this.#instance.HEAPU8.set(bytes, start + offset);
      this.#instance.HEAPU8.fill(
        1,
        marks + offset / BLOCK,
        marks + Math.ceil((offset + bytes.length) / BLOCK),
      );
    };
    this.#image = { contents: image, place };
    image.preload(place);
    this.request(
      "start",
      ...grantParts(grants),
      time,
      memory,
      output,
      this.#host.luau !== undefined,
      grants.hasLargeStack,
    );
    this.#warmingTime = WARMING_STARTS * (performance.now() - began);
  }

  /** The requests are in `src/requests.rs`. */
  request(name: string, ...args: (Argument | Uint8Array)[]): Part[] {
    if (this.#crash) throw this.#crash;
    if (this.#isBusy) throw new Error("a session cannot be used from one of its own callbacks");
    const message = this.#send([name, ...args]);
    let reply: Part[];
    this.#isBusy = true;
    try {
      const start = this.#instance._julu_request(message) >>> 0;
      reply = decode(this.#instance.HEAPU8, start);
    } catch (error) {
      const lastWords = this.#lastWords && new Error(this.#lastWords, { cause: error });
      this.#crash = crash(this.#thrownByHost?.error ?? (lastWords || error));
      throw this.#crash;
    } finally {
      this.#isBusy = false;
    }
    const [thrown, [kind, ...results]] = [this.#thrownByHost, reply];
    this.#thrownByHost = undefined;
    if (thrown) throw thrown.error;
    if (kind !== "ok") throw failure(kind as string, results);
    return results;
  }

  /** Runs what was begun for about so many milliseconds, and gives `null` if it has not ended. */
  resume(slice?: number): string | null {
    return this.request("resume", slice)[0] as string | null;
  }

  /** Runs what was begun to its end. */
  complete(): string {
    const warmFrom = performance.now() + this.#warmingTime;
    for (;;) {
      const shown = this.resume(performance.now() < warmFrom ? WARMING_SLICE : undefined);
      if (shown !== null) return shown;
    }
  }

  #send(parts: (Argument | Uint8Array)[]): number {
    const allocate = (length: number) => {
      const start = this.#instance._julu_allocate(length) >>> 0;
      return this.#instance.HEAPU8.subarray(start, start + length);
    };
    return encode(parts, allocate).byteOffset;
  }

  /** An exception must not pass through Rust, so it is kept until the request ends. */
  #guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#thrownByHost ??= { error };
      return undefined;
    }
  }

  #write(descriptor: number, start: number, length: number): boolean {
    const bytes = this.#instance.HEAPU8.subarray(start, start + length);
    this.#guarded(() => this.#host.write(descriptor === 2 ? "stderr" : "stdout", bytes));
    return this.#thrownByHost === undefined;
  }

  #answer(message: number): number {
    const [question, first, ...rest] = decode(this.#instance.HEAPU8, message);
    const [host, name] = [this.#host, first as string];
    const answer = (): (Argument | Uint8Array)[] | undefined => {
      switch (question) {
        case "source":
          return [this.#code.source(name)];
        case "fill":
          this.#image?.contents.fill(first as number, rest[0] as number, this.#image.place);
          return [true];
        case "shelved":
          return void this.#image?.contents.shelved?.(first as number, rest[0] as number);
        case "packages":
          return [this.#code.packages()];
        case "asset":
          return [this.#code.asset(name)];
        case "read":
          return [host.read?.()];
        case "call":
          return host.call?.(name, rest as Value[]);
        case "timeZone":
          return timeZone(first as number);
        case "flush":
          return void host.flush?.();
        case "artifact":
          return void host.artifact?.(name, rest[0] as Uint8Array);
        case "luau":
          return void host.luau?.(name);
        case "sleep":
          host.flush?.();
          return void sleep(first as number);
        default:
          throw new Error(`there is no question named ${question}`);
      }
    };
    return this.#guarded(() => this.#send(answer() ?? [])) ?? this.#send([]);
  }
}
