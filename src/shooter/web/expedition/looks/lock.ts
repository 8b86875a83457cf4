// A lock and its doors share a colour and a sign.
export const LOCK_COLOUR = '#4dffc4';
export const KEYHOLE = 'M-3.5 0a7.5 7.5 0 1 1 7 0L7 14H-7Z';
