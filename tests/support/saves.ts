/** Returns the stored text of a one-player save on a fixed seed, in the format of docs/formats.md. */
export function saveText({ game, seed, stage, score }, run) {
  const slot = `${game}//1/${seed}`;
  const save = { format: 1, slot, origin: slot, isSeedFixed: true, savedAt: 1, stage, score, run };
  return JSON.stringify(save);
}
