// This script only adds conveniences. Every form works without it.

addEventListener('click', async ({ target }) => {
  const button = target.closest('[data-copy]');
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  source.select();
  // Pages on plain http have no clipboard API.
  const isCopied = await (navigator.clipboard?.writeText(source.value).then(
    () => true,
    () => false,
  ) ?? document.execCommand('copy'));
  const copied = button.hasAttribute('aria-describedby')
    ? 'Copied. Mind the warning above.'
    : 'Copied.';
  button.nextElementSibling.textContent = isCopied ? copied : 'Selected: copy it now.';
  if (isCopied) button.focus();
});

for (const form of document.querySelectorAll('[data-slow]')) {
  const status = form.querySelector('[role=status]');
  form.addEventListener('submit', () => (status.textContent = form.dataset.slow));
  addEventListener('pageshow', () => (status.textContent = ''));
}
