export interface StaffRoles {
  librarian: boolean;
  treasurer: boolean;
}

/** As a request says it. A role that is left out is kept. */
export function roleChanges({
  librarian,
  treasurer,
}: Partial<StaffRoles>): Partial<StaffRoles> & { keepLibrarian: boolean; keepTreasurer: boolean } {
  return {
    librarian,
    treasurer,
    keepLibrarian: librarian === undefined,
    keepTreasurer: treasurer === undefined,
  };
}
