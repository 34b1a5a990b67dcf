// Fills in the poster time from the player. Without this script, it can be typed.

const player = document.getElementById('frame-picker');
const button = document.getElementById('pick-frame');
const form = document.getElementById('poster-form');
const field = form.elements.posterTime;

/** Where the source that plays starts in the original. A trimmed style's starts later than 0. */
const sourceStart = () =>
  Number([...player.children].find(({ src }) => src === player.currentSrc)?.dataset.start ?? 0);

function offerButton() {
  button.parentElement.hidden = false;
  const saved = Number(field.defaultValue) - sourceStart();
  if (saved > 0) player.currentTime = saved;
}

if (player.readyState >= player.HAVE_METADATA) offerButton();
else player.addEventListener('loadedmetadata', offerButton, { once: true });

button.addEventListener('click', () => {
  player.pause();
  const time = Number((sourceStart() + player.currentTime).toFixed(2));
  field.value = Math.min(time, Number(player.dataset.duration));
  form.requestSubmit();
});
