// Calls to the page's server side, which is webchat.py.

const ANSWER_POLL_MS = 40;
const ANSWER_WAIT_MS = 15_000;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function call(action, body, signal) {
  const response = await fetch(`api/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Error("The demo is not running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export async function answerTo(press) {
  for (const end = Date.now() + ANSWER_WAIT_MS; Date.now() < end; await pause(ANSWER_POLL_MS)) {
    const answer = await call("answer", press);
    if (answer.answered) return answer;
  }
  return { toast: "The bot did not answer." };
}

export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
