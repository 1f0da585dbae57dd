#!/usr/bin/env node
import { isMainThread, Worker } from "node:worker_threads";

// Only a worker can be given a larger stack.
if (isMainThread) {
  const options = { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: 256 } };
  new Worker(new URL(import.meta.url), options).on("exit", (status) => process.exit(status));
} else {
  const { main } = await import("./dist/command.js");
  process.exit(await main(process.argv.slice(2)));
}
