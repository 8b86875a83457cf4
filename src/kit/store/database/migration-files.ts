import pilotsAndRuns from '../migrations/0001_pilots_and_runs.sql';
import pilots from '../migrations/0002_pilots.sql';
import friends from '../migrations/0003_friends.sql';
import bans from '../migrations/0004_bans.sql';
import roomVisits from '../migrations/0005_room_visits.sql';
import lowestFirst from '../migrations/0006_lowest_first.sql';
import crews from '../migrations/0007_crews.sql';
import moderation from '../migrations/0008_moderation.sql';
import usage from '../migrations/0009_usage.sql';
import challenges from '../migrations/0010_challenges.sql';

/** Every file in migrations/, in order. In each, a statement ends with a `;` that ends its line. */
export const MIGRATION_FILES = [
  { name: '0001_pilots_and_runs.sql', sql: pilotsAndRuns },
  { name: '0002_pilots.sql', sql: pilots },
  { name: '0003_friends.sql', sql: friends },
  { name: '0004_bans.sql', sql: bans },
  { name: '0005_room_visits.sql', sql: roomVisits },
  { name: '0006_lowest_first.sql', sql: lowestFirst },
  { name: '0007_crews.sql', sql: crews },
  { name: '0008_moderation.sql', sql: moderation },
  { name: '0009_usage.sql', sql: usage },
  { name: '0010_challenges.sql', sql: challenges },
];
