import { engineModule, workerAddress } from "./loading";
import { words } from "./state";
import type { SurveyProgress } from "./survey";
import type { Jobs, Reply, Request } from "./worker";

interface Task {
  resolve: (result: never) => void;
  reject: (error: Error) => void;
}

/** Runs one job at a time in a worker. A new job cancels the last, whose promise never settles. */
export class Runner {
  /** Called with the partial results of a long job. */
  onProgress: (progress: SurveyProgress) => void = () => {};
  #worker?: Worker;
  #task?: Task;

  run<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Promise<ReturnType<Jobs[J]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      const task = { resolve, reject };
      this.#task = task;
      this.#send(task, { job, args }).catch(() => this.#fail());
    });
  }

  /** A search cannot be interrupted, so a worker that is busy is replaced. */
  cancel(): void {
    if (this.#task) this.#stop();
    this.#task = undefined;
  }

  async #send(task: Task, request: Request): Promise<void> {
    const [address, engine] = await Promise.all([workerAddress, engineModule]);
    if (task !== this.#task) return;
    this.#worker ??= this.#start(address, engine);
    this.#worker.postMessage(request);
  }

  #start(address: string, engine: WebAssembly.Module): Worker {
    const worker = new Worker(address, { type: "module" });
    worker.postMessage({ engine } satisfies Request);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.#worker) return;
      if ("progress" in data) this.onProgress(data.progress);
      else if ("error" in data) this.#finish()?.reject(new Error(data.error));
      else this.#finish()?.resolve(data.result as never);
    };
    worker.onerror = (): void => {
      if (worker === this.#worker) this.#fail();
    };
    return worker;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** Rejects the current job and stops the worker. The next job starts a new one. */
  #fail(): void {
    this.#stop();
    this.#finish()?.reject(new Error(words().workerFailed));
  }

  #finish(): Task | undefined {
    const task = this.#task;
    this.#task = undefined;
    return task;
  }
}
