/** Reads a stream in pieces whose length the reader chooses. It throws if the stream ends within one. */
export class StreamReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer, undefined>) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** Without its line break. */
  async line(): Promise<string> {
    while (!this.unread.includes('\n')) this.unread = Buffer.concat([this.unread, await this.chunk()]);
    const bytes = await this.bytes(this.unread.indexOf('\n') + 1);
    return bytes.toString('utf8', 0, bytes.length - 1);
  }

  async bytes(count: number): Promise<Buffer> {
    const pieces = [this.unread];
    for (let size = this.unread.length; size < count;) {
      const chunk = await this.chunk();
      pieces.push(chunk);
      size += chunk.length;
    }
    const all = pieces.length === 1 ? this.unread : Buffer.concat(pieces);
    this.unread = all.subarray(count);
    return all.subarray(0, count);
  }

  private async chunk(): Promise<Buffer> {
    const { value } = await this.chunks.next();
    if (!value) throw new Error('The stream ended early.');
    return value;
  }
}
