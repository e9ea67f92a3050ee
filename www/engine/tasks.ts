// Gives way to whatever else is waiting on this thread.

/** Not by a timer, which would be held back for a second while the tab is hidden. */
export async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
}
