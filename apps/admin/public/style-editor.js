// Keeps the preview and the objections in step with the form. The Preview button does the same.

const form = document.getElementById('style-editor');
const timeoutMs = 10_000;
let latest;
let timer;

async function follow() {
  latest?.abort();
  latest = new AbortController();
  const fields = [...new FormData(form)].filter(([name]) => !/^(_|reason)/.test(name));
  const response = await fetch(`${form.action}?${new URLSearchParams(fields)}&draft=preview`, {
    headers: { 'x-video-style-refresh': '1' },
    redirect: 'error',
    signal: AbortSignal.any([latest.signal, AbortSignal.timeout(timeoutMs)]),
  });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const part of form.querySelectorAll('[data-follows]')) {
    const { innerHTML } = page.getElementById(part.id);
    // Writing the same player again would restart it.
    if (part.innerHTML !== innerHTML) part.innerHTML = innerHTML;
  }
  for (const control of form.querySelectorAll('[id^=field-]')) {
    control.ariaInvalid = page.getElementById(control.id).getAttribute('aria-invalid');
  }
}

function showFailure({ name }) {
  if (name === 'AbortError') return;
  document.getElementById('verdict').textContent = 'The preview is out of date. Press Preview.';
}

form.addEventListener('input', ({ target }) => {
  if (target.name === 'reason') return;
  clearTimeout(timer);
  timer = setTimeout(() => follow().catch(showFailure), 400);
});
