// The user's puzzles and files, in IndexedDB. Later releases must go on reading these stores:
//
// - `works` has a `SavedWork` under its id.
// - `sources` has the bytes of its file under the same id. They are written once.
// - `revisions` has the key `[id, revision]` for every save. Adding a key twice fails, so a tab that
//   has missed another tab's save cannot write over it.

import type { SavedWork } from "../work";

const STORES = ["works", "sources", "revisions"];

export class Database {
  readonly #connection: IDBDatabase;

  private constructor(connection: IDBDatabase) {
    this.#connection = connection;
  }

  /** Fails if the browser forbids storage. */
  static async open(): Promise<Database> {
    const request = indexedDB.open("garns", 1);
    request.onupgradeneeded = (): void => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    const connection = await resultOf(request);
    connection.onversionchange = (): void => connection.close();
    return new Database(connection);
  }

  works(): Promise<SavedWork[]> {
    return resultOf(this.#store("works").getAll());
  }

  work(id: string): Promise<SavedWork | undefined> {
    return resultOf(this.#store("works").get(id));
  }

  source(id: string): Promise<Uint8Array | undefined> {
    return resultOf(this.#store("sources").get(id));
  }

  /**
   * Writes all or nothing. The writes are committed within this call, so they outlive a page that
   * is closed straight away. Fails with a `ConstraintError` if this revision was saved elsewhere.
   */
  async put(work: SavedWork, source: Uint8Array | undefined): Promise<void> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    transaction.objectStore("revisions").add(true, [work.id, work.revision]);
    transaction.objectStore("works").put(work, work.id);
    if (source) transaction.objectStore("sources").put(source, work.id);
    await commit(transaction);
  }

  async delete(id: string): Promise<void> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    transaction.objectStore("revisions").delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
    transaction.objectStore("works").delete(id);
    transaction.objectStore("sources").delete(id);
    await commit(transaction);
  }

  #store(name: string): IDBObjectStore {
    return this.#connection.transaction(name).objectStore(name);
  }
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

function commit(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve();
    transaction.onabort = (): void => reject(transaction.error);
    transaction.commit();
  });
}
