// Keeping the display on. A browser gives the lock up whenever the tab is hidden, and has none on plain HTTP.

/** @type {Promise<WakeLockSentinel | void> | undefined} */ let lock;
let isWanted = false;

function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

/** @param {boolean} on */
export function stayAwake(on) {
  if (on === isWanted) return;
  isWanted = on;
  renew();
}

document.addEventListener("visibilitychange", renew);
