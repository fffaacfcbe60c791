// The user's puzzles and files, in IndexedDB. Later releases must go on reading these stores:
//
// - `works` has a `SavedWork` under its id.
// - `sources` has the bytes of its file under the same id. They are written once. For a picture
//   they are its boards as text, and the key `[id, "scans"]` has a `SavedScan` for each. The
//   key `[id, "unread"]` has an `UnreadPart` for each page or grid that gave no board.
// - `revisions` has the key `[id, revision]` for every save. Adding a key twice fails, so a tab that
//   has missed another tab's save cannot write over it.

import type { SavedScan, UnreadPart } from "../scans";
import type { SavedWork } from "../work";
import { upgraded } from "./version-2";

const STORES = ["works", "sources", "revisions"];

/** The parts of a work that never change. */
export interface Source {
  bytes: Uint8Array;
  scans: readonly SavedScan[];
  unread: readonly UnreadPart[];
}

export class Database {
  /** Called when the connection has been lost. All that was stored may have gone with it. */
  onClosed: () => void = () => {};
  #connection: IDBDatabase | null = null;
  #opening: Promise<IDBDatabase> | null = null;

  /** Every method calls this, so a connection that was closed is opened again. Fails if the browser forbids storage. */
  async open(): Promise<IDBDatabase> {
    this.#opening ??= this.#connect();
    try {
      return await this.#opening;
    } catch (error) {
      this.#opening = null;
      throw error;
    }
  }

  async #connect(): Promise<IDBDatabase> {
    const request = indexedDB.open("garns");
    request.onupgradeneeded = (): void => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    const connection = await resultOf(request);
    connection.onversionchange = connection.onclose = (): void => {
      connection.close();
      this.#connection = this.#opening = null;
      this.onClosed();
    };
    this.#connection = connection;
    return connection;
  }

  async works(): Promise<SavedWork[]> {
    return (await resultOf((await this.#store("works")).getAll())).map(upgraded);
  }

  async work(id: string): Promise<SavedWork | undefined> {
    const saved = await resultOf((await this.#store("works")).get(id));
    return saved && upgraded(saved);
  }

  async source(id: string): Promise<Source | undefined> {
    const store = await this.#store("sources");
    const keys = [id, [id, "scans"], [id, "unread"]];
    const [bytes, scans = [], unread = []] = await Promise.all(
      keys.map((key) => resultOf(store.get(key))),
    );
    return bytes && { bytes, scans, unread };
  }

  /**
   * Writes all or nothing. While the connection is open, the writes are committed within this call, so they
   * outlive a page that is closed straight away. Fails with a `ConstraintError` if this revision was saved elsewhere.
   */
  async put(work: SavedWork, source: Source | undefined): Promise<void> {
    const transaction = (this.#connection ?? (await this.open())).transaction(STORES, "readwrite");
    transaction.objectStore("revisions").add(true, [work.id, work.revision]);
    transaction.objectStore("works").put(work, work.id);
    const sources = transaction.objectStore("sources");
    if (source) sources.put(source.bytes, work.id);
    if (source?.scans.length) sources.put(source.scans, [work.id, "scans"]);
    if (source?.unread.length) sources.put(source.unread, [work.id, "unread"]);
    await commit(transaction);
  }

  async delete(id: string): Promise<void> {
    const transaction = (this.#connection ?? (await this.open())).transaction(STORES, "readwrite");
    transaction.objectStore("revisions").delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
    transaction.objectStore("works").delete(id);
    for (const key of [id, [id, "scans"], [id, "unread"]])
      transaction.objectStore("sources").delete(key);
    await commit(transaction);
  }

  async #store(name: string): Promise<IDBObjectStore> {
    return (await this.open()).transaction(name).objectStore(name);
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
