// The line to IRIS: her feed comes down it, and requests go up.

const SILENCE = 10_000; // milliseconds; she sends a heartbeat every four seconds
const RETRY = 1_000;
const ATTEMPTS = 4;

export const state = {};
const watchers = [];

/** Calls `draw` with these parts of the state, whenever one of them changes. */
export function watch(parts, draw) {
  watchers.push({ parts, draw });
}

export class Refusal extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function request(path, options) {
  const response = await fetch(path, { signal: AbortSignal.timeout(SILENCE), ...options });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

export const get = async (path) => (await request(path)).json();

/** Retries when the network fails. She knows a tap that she has already taken. */
export async function post(path, body = {}) {
  const options = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    try {
      return await (await request(path, options)).json();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await pause((attempt * RETRY) / 4);
    }
  }
  throw new Refusal(0, "No answer from IRIS. Check the transcript before you try again.");
}

function take(news) {
  Object.assign(state, news);
  for (const { parts, draw } of watchers) {
    if (parts.some((part) => part in news)) draw(...parts.map((part) => state[part]));
  }
}

async function listen(line) {
  let timer = setTimeout(() => line.abort(), SILENCE);
  try {
    const response = await request("api/feed", { signal: line.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk; !(chunk = await reader.read()).done; ) {
      clearTimeout(timer);
      timer = setTimeout(() => line.abort(), SILENCE);
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      for (const text of lines) take(JSON.parse(text));
    }
  } finally {
    clearTimeout(timer);
    line.abort();
  }
}

/** Follows the feed for ever. A hidden page gives up its seat, and catches up on its return. */
export async function follow(onLost) {
  let line;
  document.addEventListener("visibilitychange", () => document.hidden && line?.abort());
  addEventListener("offline", () => line?.abort());
  for (;;) {
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    line = new AbortController();
    await onLost(await listen(line).catch((error) => error));
    await pause(RETRY);
  }
}
