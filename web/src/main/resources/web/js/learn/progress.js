// Completed exercises. They are kept in the browser until an account has them.

/** @import { Exercise } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { me } from '../api/session.js';
import { readStored, writeStored } from '../storage.js';

/** As many as the server takes in one request. */
const MAX_KEPT = 100;

/** @returns {string[]} */
const kept = () => readStored('exercises') ?? [];

/** @param {string} id of an exercise or a mistake */
export function markCompleted(id) {
  const ids = [...new Set([id, ...kept()])];
  // Lessons come first, so that the limit never drops one.
  ids.sort((a, b) => Number(a.includes(':')) - Number(b.includes(':')));
  writeStored('exercises', ids.slice(0, MAX_KEPT));
  sendProgress();
}

/** A guest's stay in the browser too, since the guest may log in to another account. Never throws. */
export async function sendProgress() {
  const [player, completed] = [me(), kept()];
  if (!player || !completed.length) return;
  const sent = await post('/learning/progress', { completed }).then(
    () => true,
    () => false,
  );
  if (sent && !player.guest) {
    writeStored(
      'exercises',
      kept().filter((id) => !completed.includes(id)),
    );
  }
}

/** @returns {Promise<Exercise[]>} all the lessons' exercises, in their order */
export async function loadExercises() {
  const local = kept();
  /** @type {[{ exercises: Exercise[] }, void]} */
  const [{ exercises }] = await Promise.all([get('/learning/exercises'), sendProgress()]);
  return exercises.map((it) => ({ ...it, completed: it.completed || local.includes(it.id) }));
}
