// The user's puzzles and files, in IndexedDB. Later releases must go on reading these stores:
//
// - `works` has a `SavedWork` under its id.
// - `sources` has the bytes of its file under the same id. They are written once. For a picture
//   they are its boards as text, and the key `[id, "scans"]` has a `SavedScan` for each.
// - `revisions` has the key `[id, revision]` for every save. Adding a key twice fails, so a tab that
//   has missed another tab's save cannot write over it.

import type { SavedScan } from "../scans";
import type { SavedWork } from "../work";

const STORES = ["works", "sources", "revisions"];

/** The parts of a work that never change. */
export interface Source {
  bytes: Uint8Array;
  scans: readonly SavedScan[];
}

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

  async source(id: string): Promise<Source | undefined> {
    const store = this.#store("sources");
    const [bytes, scans = []] = await Promise.all([
      resultOf(store.get(id)),
      resultOf(store.get([id, "scans"])),
    ]);
    return bytes && { bytes, scans };
  }

  /**
   * Writes all or nothing. The writes are committed within this call, so they outlive a page that
   * is closed straight away. Fails with a `ConstraintError` if this revision was saved elsewhere.
   */
  async put(work: SavedWork, source: Source | undefined): Promise<void> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    transaction.objectStore("revisions").add(true, [work.id, work.revision]);
    transaction.objectStore("works").put(work, work.id);
    const sources = transaction.objectStore("sources");
    if (source) sources.put(source.bytes, work.id);
    if (source?.scans.length) sources.put(source.scans, [work.id, "scans"]);
    await commit(transaction);
  }

  async delete(id: string): Promise<void> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    transaction.objectStore("revisions").delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
    transaction.objectStore("works").delete(id);
    transaction.objectStore("sources").delete(id);
    transaction.objectStore("sources").delete([id, "scans"]);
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
