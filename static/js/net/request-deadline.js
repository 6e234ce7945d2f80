// Giving up on a request that gets no answer.

/**
 * Stands in for `AbortSignal.timeout`, which Safari lacks before version 16.
 * @param {number} milliseconds
 */
export function abortAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
