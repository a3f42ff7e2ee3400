// Why there is no answer.

/** Has the keys of the app's error object (`code`, `message`, `suggestions`...). */
export class Refusal extends Error {
  constructor(facts) {
    super(facts.message);
    Object.assign(this, facts);
  }

  /** The app was not heard, so the same request may work the next time. */
  get isPassing() {
    return ["offline", "timeout", "failed"].includes(this.code);
  }
}
