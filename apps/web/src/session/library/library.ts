import { Library } from '@rainforest/client/keyless';

let connection: Library | undefined;

/** The server that sent this page. It is made on first use, since the build has no address. */
export function library(): Library {
  return (connection ??= new Library(location.origin));
}
