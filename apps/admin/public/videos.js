// Adds "Select all" and a count to the Videos page, whose form works without them.

const all = document.querySelector('[data-select-all]');
// A refresh can add and remove boxes.
const boxes = () => [...document.querySelectorAll('.tiles [name=video]')];

function showSelection() {
  const count = boxes().filter(({ checked }) => checked).length;
  all.checked = count === boxes().length;
  all.indeterminate = count > 0 && !all.checked;
  all.form.querySelector('.selection-bar [role=status]').textContent = count
    ? `${count} selected`
    : '';
}

if (all) {
  all.parentElement.hidden = false;
  all.addEventListener('change', () => boxes().forEach((box) => (box.checked = all.checked)));
  all.form.addEventListener('change', showSelection);
  // Going back in the browser restores the ticks.
  addEventListener('pageshow', showSelection);
}
