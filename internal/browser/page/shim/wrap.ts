/** Puts a call in a native function's place. A proxy keeps its look, which some libraries test for. */
export function wrap<F extends (...args: never[]) => unknown>(native: F, call: (args: Parameters<F>, self: unknown) => unknown): F {
  return new Proxy(native, { apply: (_, self, args) => call(args as Parameters<F>, self) });
}
