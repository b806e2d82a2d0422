/** Runs tasks that have the same name one after another. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  take<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
    const turn = (this.#last.get(name) ?? Promise.resolve()).then(task, task);
    this.#last.set(name, turn);
    return turn.finally(() => {
      if (this.#last.get(name) === turn) this.#last.delete(name);
    });
  }
}
