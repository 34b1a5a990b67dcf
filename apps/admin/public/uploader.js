// Makes a form with `data-uploader` send its files by tus. Without this script it posts them whole.

import { Row } from './upload-row.js';
import { isSameFile, keyOf, UploadServer } from './upload-server.js';
import { Transfer } from './upload-transfer.js';
import { EarlierUploads } from './upload-unfinished.js';

const filesAtOnce = 2;

function enhance(form) {
  const { replaces } = form.dataset;
  const server = new UploadServer(new URL(form.dataset.uploader, location.href).href);
  const earlier = new EarlierUploads(form.querySelector('[data-unfinished]'), server, replaces);
  const input = form.querySelector('[type=file]');
  const list = form.querySelector('.uploads');
  const sharedFields = form.querySelector('[data-naming]');
  const { collection } = form.elements;
  const rows = new Set();
  const rowsIn = (...states) => [...rows].filter(({ state }) => states.includes(state));
  /** A file that is taken up again keeps its collection, unless the person has picked one here. */
  let isCollectionPicked = Boolean(collection?.value);
  let choosing = Promise.resolve();

  /** Spaces come along when a ref is pasted. */
  function typedIn(fields) {
    const inputs = [...fields.querySelectorAll('input')];
    return Object.fromEntries(inputs.map((one) => [one.dataset.key, one.value.trim()]));
  }

  function fill(fields, naming) {
    for (const one of fields?.querySelectorAll('input') ?? []) {
      one.value = naming[one.dataset.key] ?? '';
    }
  }

  /** The metadata that the form now holds for a chosen or a refused row. */
  function namingOf(row) {
    if (replaces) return { ref: replaces, replace: 'true' };
    const kept = !isCollectionPicked && row.naming.collection;
    const typed = typedIn(row.fields.hidden ? sharedFields : row.fields);
    return { ...typed, collection: kept || collection?.value };
  }

  /** One file is named in the form's own fields. Of several, each gets fields in its row. */
  function placeFields() {
    const named = rowsIn('chosen', 'refused');
    for (const row of named.length > 1 ? named.filter(({ fields }) => fields.hidden) : []) {
      fill(row.fields, typedIn(sharedFields));
      fill(sharedFields, {});
      row.fields.hidden = false;
    }
    sharedFields.hidden = named.some(({ fields }) => !fields.hidden);
  }

  function update() {
    const next = rowsIn('queued').find(({ isAnnounced }) => isAnnounced);
    // Sending changes the row's state, which comes back here for the next one.
    if (next && rowsIn('sending').length < filesAtOnce) return next.send();
    if (sharedFields) placeFields();
    for (const row of rowsIn('chosen')) row.showCollection(namingOf(row).collection);
    input.required = rowsIn('chosen', 'stopped', 'refused').length === 0;
    earlier.show([...rows].map(({ transfer }) => transfer.key));
  }

  function drop(row) {
    rows.delete(row);
    row.element.remove();
  }

  function makeRow(file) {
    const row = new Row(form.querySelector('.uploads + template'), new Transfer(file, server), {
      onChange: update,
      onAgain: () => submit([row]),
      onRefused() {
        fill(row.fields, row.naming);
        row.fields.hidden = Boolean(replaces);
      },
      onDone: () => rows.size === 1 && location.assign(row.link.href),
      async onCancelled() {
        await earlier.load();
        drop(row);
        input.focus();
        update();
      },
    });
    rows.add(row);
    list.append(row.element);
    return row;
  }

  /** Fills in what was given when the file was first sent, apart from what is typed now. */
  function restoreNaming(row) {
    if (replaces) return;
    const fields = row.fields.hidden ? sharedFields : row.fields;
    const typed = Object.entries(typedIn(fields)).filter(([, value]) => value);
    fill(fields, { ...row.naming, ...Object.fromEntries(typed) });
    if (collection && !collection.value) collection.value = row.naming.collection ?? '';
  }

  async function choose(files, folders) {
    if (files.length > 0) input.required = false;
    await earlier.load();
    const resumed = [];
    for (const file of replaces ? files.slice(0, 1) : files) {
      const key = keyOf(file);
      const same = [...rows].find(({ transfer }) => isSameFile(transfer.key, key));
      if (same && !['unreadable', 'done'].includes(same.state)) continue;
      if (same) drop(same);
      // A video takes one new cut, so another file takes the place of the first.
      if (replaces) await Promise.all([...rows].map((row) => row.cancel()));
      const row = makeRow(file);
      if (folders.includes(file.name)) row.refuseFolder();
      else if (earlier.find(key)) row.continueFrom(earlier.find(key));
      if (row.state === 'chosen' && row.transfer.id) resumed.push(row);
    }
    update();
    resumed.forEach(restoreNaming);
  }

  const chooseInTurn = (files, folders = []) =>
    (choosing = choosing.then(() => choose(files, folders)));

  function submit(ready) {
    for (const row of ready.filter(({ state }) => state !== 'stopped')) {
      row.naming = namingOf(row);
      if (row.fields.hidden) fill(sharedFields, {});
    }
    for (const row of ready) row.queue();
  }

  /** A refused file goes again once it is corrected, or when there is nothing else to send. */
  function rowsToSubmit() {
    const isCorrected = (row) =>
      Object.entries(namingOf(row)).some(([key, value]) => value !== row.naming[key]);
    const ready = [...rowsIn('chosen', 'stopped'), ...rowsIn('refused').filter(isCorrected)];
    return ready.length > 0 ? ready : rowsIn('refused');
  }

  collection?.addEventListener('change', () => {
    isCollectionPicked = true;
    update();
  });
  input.multiple = !replaces;
  form.querySelector('[data-drop-hint]').hidden = false;
  input.addEventListener('change', () => {
    chooseInTurn([...input.files]);
    input.value = '';
  });
  // This listener runs first, so that the page's other scripts do not treat the form as posted.
  addEventListener(
    'submit',
    (event) => {
      if (event.target !== form) return;
      event.preventDefault();
      event.stopPropagation();
      choosing.then(() => submit(rowsToSubmit()));
    },
    { capture: true },
  );

  // The whole page takes a drop, since a near miss would otherwise leave it to open the file.
  for (const type of ['dragover', 'dragleave', 'drop']) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes('Files') || !form.checkVisibility()) return;
      if (event.target !== input && event.target.type === 'file') return;
      event.preventDefault();
      form.classList.toggle('dragging', type === 'dragover');
      if (type !== 'drop') return;
      const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
      const folders = entries.filter((entry) => entry?.isDirectory).map(({ name }) => name);
      chooseInTurn([...event.dataTransfer.files], folders);
    });
  }
  addEventListener('beforeunload', (event) => {
    if (rowsIn('queued', 'sending').length > 0) event.preventDefault();
  });
  addEventListener('pageshow', ({ persisted }) => persisted && chooseInTurn([]));
  // A file may have been chosen before this script arrived.
  input.dispatchEvent(new Event('change'));
}

document.querySelectorAll('form[data-uploader]').forEach(enhance);
