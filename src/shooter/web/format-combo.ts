export const formatCombo = (tenths: number): string => `×${(tenths / 10).toFixed(1)}`;
