import { encode } from 'uqr';

/** Scanners need this many light squares all round. */
const QUIET_ZONE = 4;

export default function QrCode({ link }: { link: string }) {
  const { size, data } = encode(link, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <div class="qr-code">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The invite link as a QR code">
        <path d={squares.join('')} />
      </svg>
      <p>Point a phone's camera here to join.</p>
    </div>
  );
}
