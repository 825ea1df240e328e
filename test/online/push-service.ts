import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { onTestFinished } from 'vitest';

/** The key that signed a request for this service, or nothing if its signature does not hold. */
function signerOf(authorization: string, origin: string): string | undefined {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const [x, y] = [1, 33].map((start) => Buffer.from(key, 'base64url').toString('base64url', start, start + 32));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud } = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
  const proof = Buffer.from(signature, 'base64url');
  return aud === origin && verify('sha256', Buffer.from(signed), { key: signer, dsaEncoding: 'ieee-p1363' }, proof)
    ? key
    : undefined;
}

/** A push service on loopback, which also plays the browsers that it delivers to. It lasts as long as the test. */
export async function pushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const { secrets, inbox, answers } = browsers.get(request.url);
    const message = JSON.parse(ece.decrypt(await buffer(request), { version: 'aes128gcm', ...secrets }));
    const status = answers.shift() ?? 201;
    inbox.push({ ...message, status, signer: signerOf(request.headers.authorization, origin) });
    response.writeHead(status, { location: request.url }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** `answers` are the statuses that its first messages are given. */
  function newBrowser({ language = 'en', answers = [] } = {}) {
    const path = `/${browsers.size}`;
    const secrets = { privateKey: createECDH('prime256v1'), authSecret: randomBytes(16).toString('base64url') };
    const keys = { p256dh: secrets.privateKey.generateKeys('base64url'), auth: secrets.authSecret };
    const inbox = [];
    browsers.set(path, { secrets, inbox, answers });
    return { subscription: { endpoint: origin + path, keys, language }, inbox };
  }
  return { origin, newBrowser };
}
