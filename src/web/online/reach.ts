/** Who can open an address, from the fewest to the most. */
export const REACHES = ['machine', 'network', 'anyone'] as const;
export type Reach = (typeof REACHES)[number];

const MACHINE = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
/** Private and link-local ranges, and the shared one that private tunnels use. */
const PRIVATE_V4 = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;
const PRIVATE_V6 = /^\[(f[cd]..|fe[89ab].):/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|home|internal|home\.arpa|test)$/;

/** It goes by the form of the address, since only someone outside could try it. */
export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (MACHINE.test(hostname)) return 'machine';
  return [PRIVATE_V4, PRIVATE_V6, LOCAL_NAME].some((form) => form.test(hostname)) ? 'network' : 'anyone';
}
