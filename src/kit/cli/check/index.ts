import { LoadFailure, loadGame } from '../game-file/index.ts';

export async function checkGame(
  file: string,
  _: { quick?: boolean } = {},
): Promise<{ faults: string[]; warnings: string[] }> {
  try {
    await loadGame(file);
    return { faults: [], warnings: [] };
  } catch (error) {
    if (error instanceof LoadFailure) return { faults: [error.message], warnings: [] };
    throw error;
  }
}
