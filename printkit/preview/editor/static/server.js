export class Stopped extends Error {}

/** The answer as JSON. A refusal is thrown, in the server's words. */
export async function ask(name, body) {
  const sent = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`/editor/${name}`, sent).catch(() => {
    throw new Stopped("The preview has stopped, so nothing can be drawn or saved. Start `printkit preview` again: what you typed is still here.");
  });
  if (response.ok || response.status === 409) return response.json();
  throw new Error(await response.text());
}

/** Runs `work` one call at a time. Of the calls that come meanwhile, it keeps only one. */
export function oneAtATime(work) {
  let isRunning = false;
  let isDue = false;
  return async () => {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isDue) {
        isDue = false;
        await work(() => isDue);
      }
    } finally {
      isRunning = false;
    }
  };
}
