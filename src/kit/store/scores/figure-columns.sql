-- The released tables have columns that are named after one game's figures. This gives each the
-- part of StoredFigures that it holds for any game. figure-columns.ts reads it, and nothing runs it.
SELECT
  wave AS progress,
  best_wave AS bestProgress,
  kills AS total0,
  deaths AS total1,
  boss_kills AS total2,
  best_combo AS extra,
  weapon_kills AS breakdown
