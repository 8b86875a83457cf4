import './forms.css';
import type { Ban } from '../../api/bans.ts';
import { t } from '../game/wording.ts';
import { formatMoment } from '../ui/format.ts';

export default function BanTerms({ reason, until }: Ban) {
  return (
    <div class="pilot-form">
      <p>{t('Whoever runs this server has banned your player.')}</p>
      {reason && (
        <p class="caution">
          Reason: <bdi>{reason}</bdi>
        </p>
      )}
      <p>
        {until
          ? `The ban ends on ${formatMoment(until * 1000)}, and your scores then come back.`
          : 'The ban has no end date.'}
      </p>
    </div>
  );
}
