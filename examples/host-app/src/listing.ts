import { renderVideo, type Video, type VideoStyle } from 'video-style-core';

const pageSize = 100;

const escape = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** Renders the first 100 videos. One query delivers them all, without waiting for the provider. */
export async function listingPage(videoStyle: VideoStyle, videos: Video[]): Promise<string> {
  const ids = videos.slice(0, pageSize).map(({ id }) => id);
  const deliveries = await videoStyle.deliverMany(ids, 'card');
  const cards = deliveries.map((delivery, index) => {
    // The video was removed after the list was made.
    if (!delivery) return '';
    const note = delivery.ready ? '' : ' <small>(the original, for now)</small>';
    const caption = escape(videos[index]?.name ?? '') + note;
    return `<figure>${renderVideo(delivery)}<figcaption>${caption}</figcaption></figure>`;
  });
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Our videos</title>
<style>
  body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font-family: system-ui, sans-serif }
  main { display: grid; gap: 1.5rem; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)) }
  figure { margin: 0 }
  video { width: 100%; height: auto; border-radius: 0.5rem }
</style>
<h1>Our videos</h1>
<main>${cards.join('\n')}</main>
</html>`;
}
