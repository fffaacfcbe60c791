import { engineModule, workerAddress } from "./loading";
import { words } from "./state";
import { Task } from "./tasks";
import type { Label } from "./words";
import type { Jobs, Progress, Reply, Request } from "./worker";

interface Call {
  resolve: (result: never) => void;
  reject: (error: Error) => void;
  task?: Task;
}

/** Runs one job at a time in a worker. A new job cancels the last, whose promise never settles. */
export class Runner {
  /** Called with the partial results of a long job. */
  onProgress: (progress: Progress) => void = () => {};
  readonly #label?: Label;
  #worker?: Worker;
  #call?: Call;

  /** With a `label`, a long job is shown under it. If the user then stops the job, its promise is rejected. */
  constructor(label?: Label) {
    this.#label = label;
  }

  run<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Promise<ReturnType<Jobs[J]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      const task = this.#label && new Task(words()[this.#label], () => this.#fail(words().stopped));
      const call = { resolve, reject, task };
      this.#call = call;
      this.#send(call, { job, args }).catch(() => this.#fail());
    });
  }

  /** A search cannot be interrupted, so a worker that is busy is replaced. */
  cancel(): void {
    if (this.#finish()) this.#stop();
  }

  /** Cancels any job, and frees the worker. */
  close(): void {
    this.#finish();
    this.#stop();
  }

  async #send(call: Call, request: Request): Promise<void> {
    const [address, engine] = await Promise.all([workerAddress, engineModule]);
    if (call !== this.#call) return;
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
  #fail(cause = words().workerFailed): void {
    this.#stop();
    this.#finish()?.reject(new Error(cause));
  }

  #finish(): Call | undefined {
    const call = this.#call;
    this.#call = undefined;
    call?.task?.end();
    return call;
  }
}
