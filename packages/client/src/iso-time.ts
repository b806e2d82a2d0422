export function isoTime(secondsSince1970: bigint): string {
  return new Date(Number(secondsSince1970) * 1000).toISOString();
}
