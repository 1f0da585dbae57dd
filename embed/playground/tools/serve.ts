// Serves `dist` on this machine alone, as a plain static host would: text with gzip, and no special headers.

import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TEXT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  server: Server;
  url: string;
  /** Each file that has been sent, with its bytes on the wire. */
  sent: { path: string; bytes: number }[];
}

export async function serve(port = 0): Promise<Site> {
  const sent: Site["sent"] = [];
  const server = createServer(async (request, response) => {
    try {
      // Parsing takes out any `..`.
      const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
      const [contents, type] = [
        await readFile(new URL(`../dist${path}`, import.meta.url)),
        TEXT_TYPES[extname(path)],
      ];
      const body = type ? gzipSync(contents) : contents;
      sent.push({ path, bytes: body.length });
      response.writeHead(200, type ? { "content-type": type, "content-encoding": "gzip" } : {}).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
  return { server, sent, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log((await serve(8000)).url);
