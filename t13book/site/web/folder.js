// The roster's folder, kept in IndexedDB and shared by every tab of the site.
//
// Python works on a copy in memory, and only inside a transaction: read what other tabs have
// stored, work, store what changed. The browser runs such transactions one at a time, so no tab
// ever saves over something that it has not seen. The files that the site starts with are stored
// only once they change, so a new build updates the rest.
//
// A record is { path, revision, kind, bytes, changed }, and its kind is "file", "folder" or "gone".

const STORE = "files";
// Python's own locks are touched at every save, and guard nothing here.
const isLock = (name) => name.endsWith(".lock");

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Folder {
  #fs;
  #root;
  #name;
  #database = null;
  #revision = 0;
  // The mark of each path, as it was when it last agreed with what is stored.
  #agreed;

  constructor(fs, root, name) {
    this.#fs = fs;
    this.#root = root;
    this.#name = name;
    this.#agreed = this.#marks();
  }

  // Call `work` once, whether or not there is storage. `trouble` is "", "full" or "refused".
  async use(work) {
    let transaction;
    try {
      this.#database ??= await this.#open();
      transaction = this.#database.transaction(STORE, "readwrite");
      const newer = IDBKeyRange.lowerBound(this.#revision, true);
      this.#takeIn(await answer(transaction.objectStore(STORE).index("revision").getAll(newer)));
    } catch {
      this.#database = null;
      work();
      return { trouble: "refused" };
    }
    work();
    try {
      return { saved: await this.#store(transaction), trouble: "" };
    } catch (error) {
      // The changes stay in memory, to be downloaded, and are tried again at the next turn.
      return { trouble: error?.name === "QuotaExceededError" ? "full" : "refused" };
    }
  }

  #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(STORE, { keyPath: "path" }).createIndex("revision", "revision");
      // The browser has cleared its storage under an open page, which still has everything.
      if (this.#revision) this.#agreed.clear();
      this.#revision = 0;
    };
    return answer(request);
  }

  // A mark changes whenever its file does. This runs at every click, so it reads the nodes directly.
  #marks(node = this.#fs.lookupPath(this.#root).node, prefix = "", marks = new Map()) {
    for (const [name, child] of Object.entries(node.contents)) {
      const isFolder = this.#fs.isDir(child.mode);
      if (isLock(name)) continue;
      marks.set(prefix + name, isFolder ? "folder" : `${child.id} ${child.mtime} ${child.usedBytes}`);
      if (isFolder) this.#marks(child, `${prefix}${name}/`, marks);
    }
    return marks;
  }

  #takeIn(records) {
    if (!records.length) return;
    const fs = this.#fs;
    this.#revision = records.at(-1).revision;
    // Longest first, so that a folder is emptied before it is removed.
    for (const { path, kind, bytes, changed } of records.sort((a, b) => b.path.length - a.path.length)) {
      const place = `${this.#root}/${path}`;
      const node = fs.analyzePath(place).object;
      if (node && !fs.isDir(node.mode)) fs.unlink(place);
      else if (node && kind === "gone" && Object.keys(node.contents).every(isLock)) {
        for (const lock of Object.keys(node.contents)) fs.unlink(`${place}/${lock}`);
        fs.rmdir(place);
      }
      if (kind === "folder") fs.mkdirTree(place);
      if (kind !== "file") continue;
      fs.mkdirTree(place.slice(0, place.lastIndexOf("/")));
      fs.writeFile(place, bytes, { canOwn: true });
      fs.utime(place, changed, changed);
    }
    const marks = this.#marks();
    for (const { path, kind } of records) {
      if (kind === "gone") this.#agreed.delete(path);
      else this.#agreed.set(path, marks.get(path));
    }
  }

  async #store(transaction) {
    const marks = this.#marks();
    const paths = [...new Set([...marks.keys(), ...this.#agreed.keys()])].filter((path) => marks.get(path) !== this.#agreed.get(path));
    if (!paths.length) return false;
    const revision = this.#revision + 1;
    for (const path of paths) transaction.objectStore(STORE).put({ path, revision, ...this.#contents(path, marks.get(path)) });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#revision = revision;
    this.#agreed = marks;
    return true;
  }

  #contents(path, mark) {
    if (!mark) return { kind: "gone" };
    if (mark === "folder") return { kind: "folder" };
    const place = `${this.#root}/${path}`;
    return { kind: "file", bytes: this.#fs.readFile(place), changed: this.#fs.stat(place).mtime.getTime() };
  }
}
