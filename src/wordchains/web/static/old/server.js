// Talking to the server, which alone knows the rules.

class Refusal extends Error {
  constructor(facts) {
    super(facts.message);
    Object.assign(this, facts);
  }
}

async function send(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Refusal({ code: "offline", message: "The server does not answer. Is it still running?" });
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Refusal(body.error ?? { code: "error", message: `The server failed (${response.status}).` });
}

export const get = async (path, parameters = {}) =>
  (await send(`${path}?${new URLSearchParams(parameters)}`)).json();

export const post = (path, body) =>
  send(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
