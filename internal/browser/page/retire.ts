// Keeps a page whose test has ended from hearing that it unloads, which is when pages send beacons and save state.
let retired = false;

export function retire(): void {
  retired = true;
}

for (const type of ["beforeunload", "pagehide", "unload", "visibilitychange", "freeze", "blur"]) {
  addEventListener(type, (event) => retired && event.stopImmediatePropagation(), true);
}
