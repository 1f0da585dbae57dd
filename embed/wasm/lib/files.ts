import type { FileSystem } from "./emscripten.js";

/** A session's files. Relative paths start at its current directory. */
export class Files {
  readonly #system: FileSystem;

  /** @internal */
  constructor(system: FileSystem) {
    this.#system = system;
  }

  read(path: string): Uint8Array<ArrayBuffer> {
    return attempt("read", path, () => this.#system.readFile(path));
  }

  write(path: string, contents: string | Uint8Array): void {
    attempt("write", path, () => this.#system.writeFile(path, contents));
  }

  /** The plain files in a directory, by name. `modified` is in milliseconds since 1970. */
  list(directory = "."): { name: string; size: number; modified: number }[] {
    const system = this.#system;
    return attempt("list", directory, () => system.readdir(directory).sort()).flatMap((name) => {
      const { mode, size, mtime } = system.lstat(`${directory}/${name}`);
      return system.isFile(mode) ? [{ name, size, modified: mtime.getTime() }] : [];
    });
  }
}

/** Emscripten throws a bare number in an object. */
function attempt<T>(verb: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`cannot ${verb} ${JSON.stringify(path)} among the session's files`, { cause });
  }
}

/** Shows folders of the real file system at paths of the session's own. */
export function mount(system: FileSystem, folders: Record<string, string>): void {
  for (const [path, folder] of Object.entries(folders)) {
    if (!globalThis.process?.versions?.node) throw new Error("only Node can mount a folder");
    const root = process.getBuiltinModule("node:fs").realpathSync(folder);
    attempt("mount a folder at", path, () => {
      system.mkdirTree(path);
      system.mount(system.filesystems.NODEFS, { root }, path);
    });
  }
}
