/** The code is in the fragment, which a browser sends to no server. */
export function invitationLink(code: string, libraryUrl: string): string {
  return new URL(`/join/#invitation=${code}`, libraryUrl).href;
}
