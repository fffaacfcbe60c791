import type { Jobs, Reply } from "./worker";

interface Task {
  message: { job: keyof Jobs; args: unknown[] };
  resolve: (result: never) => void;
  reject: (error: Error) => void;
}

/** Runs one job at a time in a worker. A new job cancels the last, whose promise never settles. */
export class Runner {
  #worker?: Worker;
  #isReady = false;
  #task?: Task;

  run<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Promise<ReturnType<Jobs[J]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#task = { message: { job, args }, resolve, reject };
      this.#worker ??= this.#start();
      if (this.#isReady) this.#worker.postMessage(this.#task.message);
    });
  }

  /** A search cannot be interrupted, so a worker that is busy is replaced. */
  cancel(): void {
    if (this.#task && this.#isReady) this.#stop();
    this.#task = undefined;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.#worker) return;
      if (data === "ready") {
        this.#isReady = true;
        if (this.#task) worker.postMessage(this.#task.message);
      } else if ("error" in data) this.#finish()?.reject(new Error(data.error));
      else this.#finish()?.resolve(data.result as never);
    };
    worker.onerror = (event: ErrorEvent): void => {
      if (worker !== this.#worker) return;
      this.#stop();
      this.#finish()?.reject(new Error(event.message ?? "worker.js"));
    };
    return worker;
  }

  #finish(): Task | undefined {
    const task = this.#task;
    this.#task = undefined;
    return task;
  }
}
