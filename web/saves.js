// The player's files in IndexedDB, one record a file, keyed by path. Only the file that changed is
// written, so two open tabs do not undo each other's other saves.

const STORE = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Saves {
  /** @type {IDBDatabase | undefined} */
  #database;

  /**
   * Opens the database and reads all of it. If this fails, so does every later `keep`: what could
   * not be read is never overwritten.
   * @returns {Promise<[string, Uint8Array][]>}
   */
  async load() {
    const opening = indexedDB.open("boltyard", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await resultOf(opening);
    const store = database.transaction(STORE).objectStore(STORE);
    const [paths, contents] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf(store.getAll()),
    ]);
    this.#database = database;
    return paths.map((path, index) => [String(path), contents[index]]);
  }

  /**
   * @param {string} path
   * @param {Uint8Array | null} content null removes the file
   * @returns {Promise<void>} settled once it is stored or refused
   */
  keep(path, content) {
    return new Promise((resolve, reject) => {
      if (!this.#database) {
        throw new Error("storage is turned off");
      }
      const transaction = this.#database.transaction(STORE, "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      if (content) {
        transaction.objectStore(STORE).put(content, path);
      } else {
        transaction.objectStore(STORE).delete(path);
      }
      transaction.commit();
    });
  }
}
