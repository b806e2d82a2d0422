// Subscriptions, over graphql-ws. Nothing of Apollo's runs for them, so the limits are applied here.
import type { IncomingMessage, Server } from 'node:http';
import { RainforestError } from '@rainforest/protocol/errors';
import {
  type ExecutionArgs,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  locatedError,
  OperationTypeNode,
  validate,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Callers } from '../http/callers.ts';
import { errorBody, failureOf, retryHeaders, statusOf } from '../http/failures.ts';
import { Room } from '../http/room.ts';
import { checkCost } from './cost.ts';
import { GRAPHQL_PATH } from './endpoint.ts';
import { formatOwnError } from './errors.ts';
import { checkVariables, parseWithinLimits } from './limits.ts';

const MAX_CONNECTIONS = 500;
const MAX_CONNECTIONS_PER_CALLER = 20;
const MAX_SUBSCRIPTIONS = 10;
const MAX_MESSAGE_BYTES = 4096;
const MAX_UNSENT_BYTES = 2 ** 20;
const TRY_AGAIN_LATER = 1013;
/** Options that the types of ws leave out. Each piece of an unfinished message keeps a whole read buffer alive. */
const AGAINST_STALLS = { closeTimeout: 1000, maxFragments: 4, maxBufferedChunks: 64 };

/** Returns what closes every connection, with the code 1001. */
export function serveSubscriptions(
  server: Server,
  schema: GraphQLSchema,
  callers: Callers,
): () => Promise<void> {
  const callerOf = new WeakMap<WebSocket, string>();
  const room = new Room(MAX_CONNECTIONS);

  async function admit(request: IncomingMessage): Promise<void> {
    callers.checkOrigin(request);
    await callers.count(request);
    const caller = callers.nameOf(request);
    const hers = [...sockets.clients].filter((socket) => callerOf.get(socket) === caller);
    if (hers.length >= MAX_CONNECTIONS_PER_CALLER) {
      throw new RainforestError(
        'RATE_LIMITED',
        `One address may have at most ${MAX_CONNECTIONS_PER_CALLER} WebSockets open.`,
      );
    }
  }

  const sockets = new WebSocketServer({
    noServer: true,
    path: GRAPHQL_PATH,
    maxPayload: MAX_MESSAGE_BYTES,
    ...AGAINST_STALLS,
    verifyClient: ({ req }, answer) => {
      admit(req).then(
        () => {
          answer(true);
        },
        (error: unknown) => {
          const failure = failureOf(error);
          const headers = { 'Content-Type': 'application/json', ...retryHeaders(failure) };
          answer(false, statusOf(failure), JSON.stringify(errorBody(failure)), headers);
        },
      );
    },
  });

  const protocol = useServer(
    {
      onSubscribe: async ({ extra, subscriptions }, _id, payload) => {
        try {
          if (Object.keys(subscriptions).length > MAX_SUBSCRIPTIONS) {
            const message = `One WebSocket may hold at most ${MAX_SUBSCRIPTIONS} subscriptions.`;
            throw new RainforestError('TOO_LARGE', message);
          }
          await callers.count(extra.request);
          return prepare(schema, payload);
        } catch (error) {
          return [error instanceof GraphQLError ? error : locatedError(error, undefined)];
        }
      },
      onNext: (_context, _id, _payload, _args, { data, errors }) =>
        errors && { data, errors: errors.map(formatOwnError) },
      onError: (_context, _id, _payload, errors) => errors.map(formatOwnError),
    },
    sockets,
  );

  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      callerOf.set(socket, callers.nameOf(request));
      sockets.emit('connection', socket, request);
      guard(socket);
      seat(room, socket, callers.nameOf(request));
    });
  });
  return async () => protocol.dispose();
}

function prepare(schema: GraphQLSchema, payload: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
  const { query, operationName, variables } = payload;
  checkVariables(variables);
  const document = parseWithinLimits(query);
  const errors = validate(schema, document);
  if (errors.length > 0) return errors;
  const operation = getOperationAST(document, operationName);
  if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
    throw new GraphQLError('A WebSocket takes only a subscription. Send queries and mutations by POST.');
  }
  checkCost(schema, document, operation, variables ?? {});
  return { schema, document, operationName, variableValues: variables, contextValue: {} };
}

/** When all seats are taken, an address that has many gives one up. */
function seat(room: Room, socket: WebSocket, caller: string): void {
  const tenant = {
    caller,
    // A subscriber may rightly be silent for ever.
    get movedAt() {
      return performance.now();
    },
    evict() {
      socket.close(TRY_AGAIN_LATER, 'Too many WebSockets are open.');
    },
  };
  socket.once('close', () => {
    room.release(tenant);
  });
  room.hold(tenant, 1);
}

function guard(socket: WebSocket): void {
  // After a bad frame ws closes the socket itself. graphql-ws would also log it as a fault of ours.
  socket.removeAllListeners('error').on('error', () => undefined);
  // Events wait for a slow reader, but answers to her own messages would pile up.
  for (const event of ['message', 'ping']) {
    socket.on(event, () => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    });
  }
}
