// Plain errors for the misuses that the generated bindings report as a fault of memory.

type Callable = (this: { __wbg_ptr?: number } | undefined, ...parameters: unknown[]) => unknown;

let isReady = false;

export function markReady(): void {
  isReady = true;
}

/** A function that refuses to run before the engine has started. */
export function afterInit<Call>(call: Call): Call {
  return function (...parameters) {
    if (!isReady) throw new Error("Call `await init()` before using Pathscope.");
    return (call as Callable).apply(this, parameters);
  } as Callable as Call;
}

function whileAlive(name: string, call: Callable): Callable {
  return function (...parameters) {
    if (this?.__wbg_ptr) return call.apply(this, parameters);
    throw new Error(
      this?.__wbg_ptr === 0 ? `This ${name} has been freed.` : `This is not a ${name} that Pathscope made.`,
    );
  };
}

/** Guards every member of each class in a module. Freeing twice does nothing. */
export function guardClasses(module: object): void {
  for (const [name, type] of Object.entries<{ prototype?: object }>(module as never)) {
    if (!type.prototype || !("free" in type.prototype)) continue;
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      if (typeof value === "function" && !key.startsWith("__")) Object.assign(type, { [key]: afterInit(value) });
    }
    const { constructor: _, free, ...members } = Object.getOwnPropertyDescriptors(type.prototype);
    for (const [key, member] of Object.entries(members).filter(([key]) => !key.startsWith("__"))) {
      const slot = member.get ? "get" : "value";
      Object.defineProperty(type.prototype, key, { ...member, [slot]: whileAlive(name, member[slot]) });
    }
    const freeOnce: Callable = function () {
      if (this?.__wbg_ptr) (free.value as Callable).call(this);
    };
    Object.assign(type.prototype, { free: freeOnce }, Symbol.dispose && { [Symbol.dispose]: freeOnce });
  }
}
