import type { LibraryService } from '@rainforest/client/gen/rainforest/library/v1/service_pb';

export type ActionName = keyof typeof LibraryService.method;

/** For the schema. The type makes a new action in the service a compile error until it is described. */
export const DESCRIPTIONS: Record<ActionName, string> = {
  found:
    "Founds the library with its setup code, and opens the founder's account as librarian and treasurer.",
  register: 'Opens an account for the key that signs the request.',
  setRoles: 'Gives or takes the roles of librarian and treasurer.',
  issueDeposit:
    'Records money that a treasurer received for an account. A repeated deposit returns the first.',
  topUp: "Moves deposits into the caller's hidden balance, with a proof for each.",
  pay: "Buys months, with a zero-knowledge proof that the caller's balance covers the price.",
  addBooks: 'Adds books, whose blobs are already uploaded, to the catalogue.',
  startRotation: 'Accepts a new month seed, and the token that moves shelves to it.',
  updateShelves: "Applies the rotation's token to shelves that lag, without decrypting them.",
  writeShelf: 'Replaces a shelf with a freshly encrypted one that also holds its arrivals.',
  getStatus: "Returns the caller's account, balance commitment and pending deposits.",
  getOutcome: "Tells whether one of the caller's writes is committed, and returns its result.",
  findMember: 'Looks up a member by account number.',
  getAccess: "Returns the month seed and the ticket, sealed to a subscriber's or librarian's key.",
  getUploadGrant: 'Returns a short-lived grant that lets its bearer upload blobs.',
  getRotation: 'Returns the shelves that still lag behind the newest seed.',
};
