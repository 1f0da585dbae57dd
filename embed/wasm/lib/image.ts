// The image of Base is many times larger than what one program reads of it. The starter holds the blocks
// that simple programs read, and the rest is downloaded by the chunk when a program reaches for it.

/** In bytes. It is the same in `src/image.rs`. */
export const BLOCK = 16;
export const CHUNK = 1 << 17;

/** Makes whole blocks present. */
export type Place = (offset: number, bytes: Uint8Array) => void;

export interface Image {
  length: number;
  /** Places at least all that lies outside the image's shelves. */
  preload(place: Place): void;
  fill(from: number, to: number, place: Place): void;
  shelved?(from: number, to: number): void;
}

/** A starter is the image's length and the number of runs; for each, the blocks before it and in it; then their bytes. */
export function pagedImage(starter: Uint8Array, chunk: (number: number) => Uint8Array): Image {
  const header = new DataView(starter.buffer, starter.byteOffset);
  const word = (index: number) => header.getUint32(4 * index, true);
  return {
    length: word(0),
    preload(place) {
      const runCount = word(1);
      for (let run = 1, offset = 0, position = 8 + 8 * runCount; run <= runCount; run++) {
        const length = BLOCK * word(2 * run + 1);
        offset += BLOCK * word(2 * run);
        place(offset, starter.subarray(position, position + length));
        offset += length;
        position += length;
      }
    },
    fill(from, to, place) {
      for (let number = Math.floor(from / CHUNK); number * CHUNK < to; number++)
        place(number * CHUNK, chunk(number));
    },
  };
}
