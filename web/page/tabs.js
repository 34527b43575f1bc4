// Which games are open in a tab, so that none of them is deleted.
//
// A tab holds a lock that is named for its game, which counts even while the tab sleeps. Over
// plain HTTP a browser gives no locks, so there the tabs are asked, and have a moment to answer.

const prefix = "triangles-open ";
const channel = navigator.locks ? null : new BroadcastChannel(prefix);
let mine, release;

channel?.addEventListener("message", ({ data }) => data === "who" && channel.postMessage(mine));

// markOpen makes a game the one that this tab has open.
export function markOpen(id) {
  if (id === mine) return;
  mine = id;
  release?.();
  const released = new Promise((resolve) => (release = resolve));
  navigator.locks?.request(prefix + id, { mode: "shared" }, () => released).catch(() => {}); // refused where storage is too
}

// openGames returns the ids of the games in all tabs.
export async function openGames() {
  const ids = new Set([mine]);
  if (channel) {
    const hear = ({ data }) => ids.add(data);
    channel.addEventListener("message", hear);
    channel.postMessage("who");
    await new Promise((resolve) => setTimeout(resolve, 500));
    channel.removeEventListener("message", hear);
  } else {
    const { held } = await navigator.locks.query().catch(() => ({ held: [] }));
    for (const { name } of held) if (name.startsWith(prefix)) ids.add(Number(name.slice(prefix.length)));
  }
  return ids;
}
