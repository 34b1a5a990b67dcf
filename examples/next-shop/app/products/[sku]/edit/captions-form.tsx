'use client';

import { useActionState } from 'react';
import { saveCaptions } from './actions';

export function CaptionsForm({ sku }: { sku: string }) {
  const [message, action, isSaving] = useActionState(saveCaptions.bind(null, sku), '');
  return (
    <form action={action}>
      <label>
        Language <input name="language" defaultValue="en" required />
      </label>
      <label>
        WebVTT or SRT file <input name="file" type="file" accept=".vtt,.srt" required />
      </label>
      <button disabled={isSaving}>Save the captions</button>
      <p role="status">{message}</p>
    </form>
  );
}
