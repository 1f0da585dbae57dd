// The page's end of the worker.

import type { Notice, Outcome, Question, Questions, Reply } from "./protocol.ts";

/** In milliseconds. Only a macro, a long native call or a download can be deaf for this long. */
const PATIENCE = 3000;

/** The worker was ended, and its session with it. */
export class Terminated extends Error {}

export class Runner {
  readonly #onNotice: (notice: Notice) => void;
  readonly #waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  #worker: Worker | undefined;
  #count = 0;
  #evaluation: Promise<Outcome> | undefined;
  #stopped: Promise<Outcome> | undefined;

  constructor(onNotice: (notice: Notice) => void) {
    this.#onNotice = onNotice;
  }

  get isBusy(): boolean {
    return this.#evaluation !== undefined;
  }

  ask<Name extends keyof Questions>(
    name: Name,
    ...args: Questions[Name]["takes"]
  ): Promise<Questions[Name]["gives"]> {
    const question: Question = { id: this.#count++, name, args };
    this.#worker ??= this.#spawn();
    this.#worker.postMessage(question);
    return new Promise((resolve, reject) => this.#waiting.set(question.id, { resolve, reject }));
  }

  evaluate(code: string, isProgram: boolean): Promise<Outcome> {
    this.#evaluation = this.ask("evaluate", code, isProgram).finally(() => {
      this.#evaluation = undefined;
    });
    return this.#evaluation;
  }

  /** Variables stay, unless the worker has to be ended: because it does not answer, or on a second call. */
  stop(): void {
    const evaluation = this.#evaluation;
    if (!evaluation) return;
    if (this.#stopped === evaluation) return void this.#terminate(new Terminated());
    this.#stopped = evaluation;
    const timer = setTimeout(() => this.#evaluation === evaluation && this.stop(), PATIENCE);
    const relent = () => clearTimeout(timer);
    this.ask("stop").then(relent, relent);
  }

  #terminate(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #spawn(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onerror = (event) => this.#terminate(new Error(event.message || "cannot load the worker"));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("notices" in data) return data.notices.forEach(this.#onNotice);
      const waiter = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("fault" in data) waiter?.reject(new Error(data.fault));
      else waiter?.resolve(data.result as never);
    };
    return worker;
  }
}
