import { Server } from '@rainforest/client/keyless';
import type { DemoKeys, LedgerBlock, LedgerHeight } from '@rainforest/protocol/demo';

async function get<Answer>(path: string): Promise<Answer> {
  const body = await new Server(location.origin).request(`/demo/${path}`, {});
  return JSON.parse(new TextDecoder().decode(body)) as Answer;
}

export const fetchKeys = (): Promise<DemoKeys> => get('keys');
export const fetchHeight = async (): Promise<number> => (await get<LedgerHeight>('blocks')).height;
export const fetchBlock = (number: number): Promise<LedgerBlock> => get(`blocks/${number}`);
