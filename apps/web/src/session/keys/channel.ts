// How calls cross between the page and its worker. Both sides load this.
import { RainforestError, reportedError } from '@rainforest/protocol/errors';
import { type Endpoint, expose, type TransferHandler, transferHandlers, wrap } from 'comlink';

type Action = (...inputs: unknown[]) => unknown;

/** Lets the other side call the functions in `actions`, and do nothing else. */
export function serve(actions: object, endpoint?: Endpoint): void {
  expose(sealed(actions), endpoint);
}

/** Stands in for what the other side serves. */
export function connect(endpoint: Endpoint): unknown {
  return wrap(endpoint);
}

/** Comlink reads and writes along any path that it is sent, even through a constructor or a prototype. */
function sealed(target: object): object {
  return new Proxy(target, {
    get(_, name) {
      if (typeof target === 'function') {
        if (name === 'apply')
          return sealed((_parent: unknown, inputs: unknown[]) => (target as Action)(...inputs));
      } else if (Object.hasOwn(target, name)) return sealed(Reflect.get(target, name) as object);
      throw new RainforestError('FORBIDDEN', `The worker offers nothing called "${String(name)}".`);
    },
    set: () => false,
  });
}

// Comlink keeps only an error's name and message.
transferHandlers.set('throw', {
  ...(transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>),
  serialize: ({ value }: { value: unknown }) => [
    value instanceof RainforestError
      ? { code: value.code, message: value.message }
      : { message: String(value) },
    [],
  ],
  deserialize({ code, message }: { code?: string; message: string }) {
    throw reportedError(code, message);
  },
});

interface Live {
  port: MessagePort;
  isSignal: boolean;
}

const isLive = (field: unknown): field is Action | AbortSignal =>
  typeof field === 'function' || field instanceof AbortSignal;

function send(field: Action | AbortSignal): Live {
  const { port1, port2 } = new MessageChannel();
  const abort = (): void => {
    port1.postMessage(null);
  };
  if (typeof field === 'function') serve(field, port1);
  else if (field.aborted) abort();
  else field.addEventListener('abort', abort);
  return { port: port2, isSignal: typeof field !== 'function' };
}

function receive({ port, isSignal }: Live): Action | AbortSignal {
  if (!isSignal) {
    const remote = wrap<Action>(port);
    return (...inputs) => remote(...inputs);
  }
  const controller = new AbortController();
  port.onmessage = () => {
    controller.abort();
  };
  return controller.signal;
}

// An argument or a result may have functions and signals among its fields, as in `{ onProgress, signal }`. Each gets a
// port of its own, so its messages keep no order with the call's result.
transferHandlers.set('live fields', {
  canHandle: (value): value is object => value?.constructor === Object && Object.values(value).some(isLive),
  serialize(value) {
    const fields: [string, unknown][] = Object.entries(value);
    const live = fields.flatMap(([name, field]) => (isLive(field) ? [[name, send(field)] as const] : []));
    return [{ plain: fields.filter(([, field]) => !isLive(field)), live }, live.map(([, { port }]) => port)];
  },
  deserialize: ({ plain, live }) =>
    Object.fromEntries([...plain, ...live.map(([name, field]) => [name, receive(field)] as const)]),
} satisfies TransferHandler<object, { plain: [string, unknown][]; live: (readonly [string, Live])[] }>);
