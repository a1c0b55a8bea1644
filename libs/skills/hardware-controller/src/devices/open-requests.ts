/** Fails a connection's requests as soon as it is lost. Libraries may leave them hanging. */
export class OpenRequests {
  private readonly rejecters = new Set<(error: Error) => void>();

  track<Answer>(request: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.rejecters.add(reject);
      void request.then(resolve, reject).finally(() => this.rejecters.delete(reject));
    });
  }

  failAll(error: Error): void {
    for (const reject of this.rejecters) reject(error);
  }
}
