// The loader that Emscripten writes, as `build.rs` sets it up.

export interface FileSystem {
  filesystems: { NODEFS: object };
  chdir(path: string): void;
  cwd(): string;
  mkdirTree(path: string): void;
  mount(kind: object, options: { root: string }, path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: string | Uint8Array): void;
  lstat(path: string): { mode: number; size: number; mtime: Date };
  isFile(mode: number): boolean;
}

export interface Instance {
  FS: FileSystem;
  /** Replaced when the memory grows. */
  HEAPU8: Uint8Array;
  _julu_allocate(length: number): number;
  _julu_request(message: number): number;
}

export default function instantiate(settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  printErr(line: string): void;
  write(descriptor: number, start: number, length: number): boolean;
  ask(message: number): number;
}): Promise<Instance>;
