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
  updateSettings: "Replaces the library's name, currency, prices, way to pay and rule for registering.",
  replaceKeys: "Gives the caller's account new keys, which also sign the request, and ends the old ones.",
  closeAccount: "Closes the caller's account for good, and erases her name.",
  setSuspended: 'Suspends a member, who then gets no month seed, or lifts that.',
  grantMonths: 'Gives a member months for nothing.',
  moveMonths: 'Moves what is left of a subscription to another account.',
  invite: 'Records an invitation, with which one person can register.',
  voidDeposit: 'Takes back a deposit that is not spent, or a gift code that is not redeemed.',
  issueGifts: 'Records gift codes.',
  redeemGift: "Makes a gift code, whose key also signs the request, a deposit of the caller's.",
  offerRefund: 'Offers a member a refund, which she accepts with `pay`.',
  declineRefund: 'Declines the refund that the caller is offered.',
  updateBooks: "Replaces books' details and covers.",
  withdrawBook: 'Takes a book out of the catalogue.',
  rekeyBook: 'Gives a book a body that is encrypted under a new key.',
  getBoxGrant: 'Returns a short-lived grant that lets its bearer open boxes.',
  getDeposits: 'Returns the deposits that the caller has received.',
  getGift: 'Returns the commitment and the encrypted amount of the gift code whose key signs the request.',
  listMembers: 'Lists members with their receipts, a part at a time.',
  listDeposits: 'Lists deposits or gift codes, newest first.',
  getLog: 'Returns the log of what staff did, newest first.',
};
