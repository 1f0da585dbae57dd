// The files that the package loads: two to start, and the rest when a program first needs them.

import { type Image, pagedImage } from "./image.ts";
import { download, downloadNow } from "./platform.ts";

/** Where an engine gets its code. */
export interface Code {
  core: WebAssembly.Module;
  /** The functions that were split from the core. */
  deferred(): WebAssembly.Module;
  /** Julu's own Julia source, by a path such as `packages/Plots/Plots.jl`. */
  source(path: string): Uint8Array | undefined;
  packages(): string[];
  asset(name: string): Uint8Array;
}

export interface Bundle extends Code {
  image: Image;
}

const bundles = new Map<string, Promise<Bundle>>();

function memo<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

async function downloadBundle(folder: URL): Promise<Bundle> {
  const urlOf = (name: string) => new URL(`${name}.pack`, folder);
  const [core, starter] = await Promise.all([
    download(urlOf("core.wasm")).then((bytes) => WebAssembly.compile(bytes)),
    download(urlOf("image/starter")),
  ]);
  const asset = (name: string) => downloadNow(urlOf(name));
  const json = memo((name): unknown => JSON.parse(new TextDecoder().decode(asset(name))));
  const [compiled, chunk] = [memo((name) => new WebAssembly.Module(asset(name))), memo(asset)];
  const packages = () => json("packages.json") as string[];
  const source = (path: string) => {
    const [top, name = ""] = path.split("/");
    if (top !== "packages" || !packages().includes(name)) return undefined;
    const text = (json(`packages/${name}.json`) as Record<string, string>)[path];
    return text === undefined ? undefined : new TextEncoder().encode(text);
  };
  const image = pagedImage(starter, (number) => chunk(`image/${number}`));
  return { core, image, asset, source, packages, deferred: () => compiled("deferred.wasm") };
}

/** Sessions with one location share a download. One that fails is tried again the next time. */
export function loadBundle(location: string | URL = new URL("./data/", import.meta.url)): Promise<Bundle> {
  const folder = new URL(String(location).replace(/\/?$/, "/"), globalThis.location?.href);
  const bundle = bundles.get(folder.href) ?? downloadBundle(folder);
  bundles.set(folder.href, bundle);
  bundle.catch(() => bundles.delete(folder.href));
  return bundle;
}
