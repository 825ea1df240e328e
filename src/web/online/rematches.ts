import type { RoomApi, Ticket } from '../../protocol/index.ts';
import { recall } from './memory.ts';

/** A room, and those rematches of it that this device has a place in but has not been to. They share its token. */
export async function withUnvisitedRematches(api: RoomApi, ticket: Ticket): Promise<Ticket[]> {
  const [summary] = await api.summaries([ticket]);
  if (!summary) return [];
  const { rematch: code } = summary;
  const isUnvisited = code !== null && recall(code).token === undefined;
  return [ticket, ...(isUnvisited ? await withUnvisitedRematches(api, { code, token: ticket.token }) : [])];
}
