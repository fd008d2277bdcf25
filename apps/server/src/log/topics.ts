/** Listeners by key. A key with no listener costs nothing. */
export class Topics<Key, Listener> {
  private readonly topics = new Map<Key, Set<Listener>>();

  /** Gives the function that removes it again. */
  add(key: Key, listener: Listener): () => void {
    const listeners = this.topics.get(key) ?? new Set();
    this.topics.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.topics.delete(key);
    };
  }

  of(key: Key): Listener[] {
    return [...(this.topics.get(key) ?? [])];
  }

  keys(): Key[] {
    return [...this.topics.keys()];
  }

  all(): Listener[] {
    return [...this.topics.values()].flatMap((listeners) => [...listeners]);
  }
}
