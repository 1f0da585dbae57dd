// The functions that `host.rs` imports, as an Emscripten library. `lib/engine.ts` supplies them.
addToLibrary({
  julu_write__sig: "iipp",
  julu_write: (descriptor, start, length) => Module.write(descriptor, start, length),
  julu_ask__sig: "pp",
  julu_ask: (question) => Module.ask(question),
});
