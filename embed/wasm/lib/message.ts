// What JavaScript and Rust send each other. `src/message.rs` describes the format.

/** A value that Julia gives. A `bigint` is an `Int64`, a `number` a `Float64`, and `null` is `nothing`. */
export type Value = null | boolean | bigint | number | string | BigInt64Array | Float64Array | string[];

/** A value that Julia can be given. An empty plain array is a `Vector{Float64}`. */
export type Argument = Value | undefined | readonly bigint[] | readonly number[] | readonly string[];

export type Part = Value | Uint8Array;

const [NOTHING, BOOL, INT, FLOAT, TEXT, INTS, FLOATS, TEXTS, BYTES] = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
const lengthOf = (list: { length: number }) => bytesOf(Uint32Array.of(list.length));
const counted = (bytes: Uint8Array) => [lengthOf(bytes), bytes];

function int64(int: bigint): bigint {
  if (BigInt.asIntN(64, int) !== int) throw new RangeError(`${int} does not fit an Int64`);
  return int;
}

function encodePart(part: Argument | Uint8Array): [kind: number, contents: Uint8Array[]] {
  if (part === null || part === undefined) return [NOTHING, []];
  if (typeof part === "boolean") return [BOOL, [Uint8Array.of(Number(part))]];
  if (typeof part === "bigint") return [INT, [bytesOf(BigInt64Array.of(int64(part)))]];
  if (typeof part === "number") return [FLOAT, [bytesOf(Float64Array.of(part))]];
  if (typeof part === "string") return [TEXT, counted(encoder.encode(part))];
  if (part instanceof Uint8Array) return [BYTES, counted(part)];
  if (part instanceof BigInt64Array) return [INTS, [lengthOf(part), bytesOf(part)]];
  if (part instanceof Float64Array) return [FLOATS, [lengthOf(part), bytesOf(part)]];
  if (Array.isArray(part)) {
    const items: unknown[] = Array.from(part);
    if (items.every((item) => typeof item === "number")) return encodePart(Float64Array.from(items));
    if (items.every((item) => typeof item === "bigint")) return encodePart(BigInt64Array.from(items, int64));
    if (items.every((item) => typeof item === "string")) {
      return [TEXTS, [lengthOf(items), ...items.flatMap((text) => counted(encoder.encode(text)))]];
    }
  }
  throw new TypeError(
    "Julia takes null, booleans, numbers, bigints, strings, and arrays of one of the last three",
  );
}

/** Refuses bytes, which messages carry but Julia's functions do not take. */
export function argument(value: Argument): Argument {
  if (value instanceof Uint8Array)
    throw new TypeError("Julia takes no Uint8Array: give it a string or an array");
  return value;
}

/** `allocate` gives room for so many bytes. */
export function encode(
  parts: (Argument | Uint8Array)[],
  allocate: (length: number) => Uint8Array,
): Uint8Array {
  const pieces = parts.map(encodePart).flatMap(([kind, contents]) => [Uint8Array.of(kind), ...contents]);
  const message = allocate(pieces.reduce((length, piece) => length + piece.length, 4));
  let position = 0;
  for (const piece of [lengthOf(message), ...pieces]) {
    message.set(piece, position);
    position += piece.length;
  }
  return message;
}

/** The parts are copies. */
export function decode(memory: Uint8Array, start: number): Part[] {
  const view = new DataView(memory.buffer);
  let position = start;
  const skip = (count: number) => {
    position += count;
    return position - count;
  };
  const length = () => view.getUint32(skip(4), true);
  const bytes = (count: number) => memory.slice(skip(count), position);
  const text = () => decoder.decode(bytes(length()));
  const readers = {
    [NOTHING]: () => null,
    [BOOL]: () => view.getUint8(skip(1)) !== 0,
    [INT]: () => view.getBigInt64(skip(8), true),
    [FLOAT]: () => view.getFloat64(skip(8), true),
    [TEXT]: text,
    [INTS]: () => new BigInt64Array(bytes(8 * length()).buffer),
    [FLOATS]: () => new Float64Array(bytes(8 * length()).buffer),
    [TEXTS]: () => Array.from({ length: length() }, text),
    [BYTES]: () => bytes(length()),
  };
  const [parts, end] = [[] as Part[], start + length()];
  while (position < end) parts.push(readers[view.getUint8(skip(1)) as keyof typeof readers]());
  return parts;
}
