// A link holds its program after `#`, which a browser sends to no server.

const PREFIX = "#code=";
/** In bytes of a program. */
const LONGEST = 1 << 20;
const TOO_LONG = "A link can hold a program of up to 1 MB.";

export async function linkTo(code: string): Promise<string> {
  const program = new Blob([code]);
  if (program.size > LONGEST) throw new Error(TOO_LONG);
  const packed = program.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(PREFIX + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href)
    .href;
}

export async function programIn(hash: string): Promise<string | undefined> {
  if (!hash.startsWith(PREFIX)) return undefined;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LONGEST) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const digits = atob(hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(digits, (digit) => digit.charCodeAt(0))]).stream();
    return await new Response(
      packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
  } catch {
    throw new Error(size > LONGEST ? TOO_LONG : "This link is damaged: part of it may have been cut off.");
  }
}
