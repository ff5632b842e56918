import { crc32 } from 'node:zlib';
import { damaged, HEADER, MAGIC, VERSION } from '../../common/values/format.ts';

/** The messages of one value. */
export interface Parts {
  readonly frame: Buffer;
  readonly route: number;
  readonly attachments: Buffer[];
}

/** Gathers each value's messages. It outlives a call of `receive`, so an abort in the middle of a value loses none. */
export class Assembler {
  #parts: Parts | undefined;
  #missing = 0;
  #tooLarge: Error | undefined;

  /**
   * Takes the next message, or the error for one that was too large. Gives the value's parts if it was the last.
   * Throws only at the end of a value, so that the next message is a frame.
   */
  add(message: Buffer | Error): Parts | undefined {
    if (this.#parts === undefined) {
      if (message instanceof Error) throw message;
      checkFrame(message);
      this.#parts = { frame: message, route: message.readUInt32LE(HEADER.route), attachments: [] };
      this.#missing = message.readUInt32LE(HEADER.attachments);
    } else {
      if (message instanceof Error) this.#tooLarge = message;
      else this.#parts.attachments.push(message);
      this.#missing--;
    }
    if (this.#missing > 0) return undefined;
    const parts = this.#parts;
    const tooLarge = this.#tooLarge;
    this.#parts = this.#tooLarge = undefined;
    if (tooLarge !== undefined) throw tooLarge;
    return parts;
  }
}

function checkFrame(frame: Buffer): void {
  if (frame.length < HEADER.size || frame.readUInt16LE(HEADER.magic) !== MAGIC)
    throw damaged("a message is not a channel's");
  const version = frame.readUInt16LE(HEADER.version);
  if (version !== VERSION) throw damaged(`the peer's channel has version ${version}, and ours ${VERSION}`);
  if (frame.readUInt32LE(HEADER.checksum) !== crc32(frame.subarray(HEADER.route)))
    throw damaged('a value is damaged: its checksum is wrong');
}
