import { expect, test } from 'vitest';
import { reachOf } from './reach.ts';

test.each([
  ['machine', ['localhost:4747', '127.0.0.1', '[::1]', 'app.localhost']],
  ['network', ['192.168.1.20:4747', '10.0.0.2', '172.31.0.1', '100.64.0.1', '[fd00::1]', 'attic', 'attic.local']],
  ['anyone', ['example.org', '172.32.0.1', '203.0.113.9', '[2001:db8::1]', '10.example.org', 'localhost.example.org']],
])('%s: %j', (reach, hosts) => {
  expect(hosts.filter((host) => reachOf(`http://${host}/`) !== reach)).toEqual([]);
});
