/** A device on the public driver interface, whose state a test can see and change. */
export function memoryDevice(points, state) {
  const sent = [];
  const driver = {
    read: async (asked) =>
      new Map(
        asked
          .filter(({ name }) => name in state)
          .map(({ name }) => [name, { raw: state[name], time: Date.now() }]),
      ),
    async write({ name }, raw, { beforeSend }) {
      beforeSend();
      sent.push([name, raw]);
      state[name] = raw;
    },
    probe: async () => undefined,
    close: async () => undefined,
  };
  return { config: { protocol: 'custom', driver, points }, state, sent };
}
