import { useMemo, type ReactElement, type ReactNode } from 'react';
import { encode } from 'uqr';
import { rich, t } from '../app/language.ts';
import { CopyField, Stack, useLoaded } from '../ui/index.ts';
import styles from './online.module.css';
import { reachOf } from './reach.ts';
import { addressFor, findServer, routeOfRoom } from './server.ts';

/** In characters. A longer link needs the dialog's whole width, and past the second a phone's screen cannot show it. */
const QR_LENGTH = { small: 200, most: 1500 };

function QrCode({ label, text }: { label: string; text: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  }, [text]);
  return (
    <svg
      className={styles.qr}
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}

/** Who can open a link, and what would let more people do so. */
function describeReach(address: string): ReactNode {
  switch (reachOf(address)) {
    case 'machine':
      return rich(
        'This link works only on this machine. To let other devices in, run <code>overrule serve --lan</code>.',
      );
    case 'network':
      return t('This link works only on this network. For friends elsewhere, use a tunnel: see Hosting in the manual.');
    case 'anyone':
      return address.startsWith('https:')
        ? t('Anyone on the internet can open this link. Send it to those you want here.')
        : t(
            'Anyone on the internet can open this link, but it is not encrypted. Set up https first: see Hosting in the manual.',
          );
  }
}

/** A route for another device, as a QR code and as a link. `children` stand beside the code. */
export function ShareLink({
  label,
  route,
  children,
}: {
  label: string;
  route: string;
  children: ReactNode;
}): ReactElement {
  const { value: server } = useLoaded(findServer);
  const address = addressFor(route, server);
  const isDense = address.length > QR_LENGTH.small;
  const field = <CopyField label={label} value={address} />;
  return (
    <Stack>
      {isDense && field}
      <div className={styles.share} data-dense={isDense}>
        {address.length <= QR_LENGTH.most ? (
          <QrCode label={t('QR code: {label}', { label })} text={address} />
        ) : (
          <small>{t('This link is too long for a QR code. Copy it into a message.')}</small>
        )}
        <div>{children}</div>
      </div>
      {!isDense && field}
      {server && <small>{describeReach(address)}</small>}
    </Stack>
  );
}

export function Invitation({ code }: { code: string }): ReactElement {
  return (
    <ShareLink label={t('Link to this room')} route={routeOfRoom(code)}>
      <small>{t('Scan it, send the link, or give this code')}</small>
      <p className={styles.code}>{code}</p>
    </ShareLink>
  );
}
