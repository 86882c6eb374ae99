// Counts what a page awaits from a socket, a worker or its own database, none of which makes a request.
import { signal } from "../signals";
import { hold, pollingTime } from "./timers";
import { wrap } from "./wrap";

const answerPatience = 300; // ms
const sequelPatience = 100; // a server may answer in several messages
const storagePatience = 1000;

let began: number | undefined;
addEventListener(signal.mark, () => (began = undefined));

/** Holds the page until one of the events. Exchanges that go on and on after one action are a stream. */
function awaitEvent(source: EventTarget, types: string[], patience: number, then?: () => void): void {
  began ??= performance.now();
  if (performance.now() - began > pollingTime) return;
  const release = hold(patience);
  const listening = new AbortController();
  const heard = () => {
    listening.abort();
    then?.();
    release();
  };
  for (const type of types) source.addEventListener(type, heard, { signal: listening.signal });
}

/** Runs `after` with the receiver and the result of each call of a native method. */
function follow<T, K extends keyof T>(prototype: T, name: K, after: (self: T & EventTarget, result: EventTarget) => void): void {
  const native = prototype[name] as (...args: never[]) => EventTarget;
  prototype[name] = wrap(native, (args, self) => {
    const result = native.apply(self, args);
    after(self as T & EventTarget, result);
    return result;
  }) as T[K];
}

function awaitSequel(socket: EventTarget): void {
  awaitEvent(socket, ["message"], sequelPatience, () => awaitSequel(socket));
}

follow(WebSocket.prototype, "send", (socket) => awaitEvent(socket, ["message"], answerPatience, () => awaitSequel(socket)));
follow(Worker.prototype, "postMessage", (worker) => awaitEvent(worker, ["message", "error"], answerPatience));
follow(IDBFactory.prototype, "open", (_, request) => awaitEvent(request, ["success", "error"], storagePatience));
follow(IDBDatabase.prototype, "transaction", (_, transaction) => awaitEvent(transaction, ["complete", "abort"], storagePatience));
