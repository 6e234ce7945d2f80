// What this browser remembers. In another site's frame it may allow nothing, and then nothing is remembered.

/** @returns {Pick<Storage, "getItem" | "setItem">} */
function allowed() {
  try {
    return localStorage;
  } catch {
    return { getItem: () => null, setItem: () => {} };
  }
}

export const storage = allowed();
