import { getVideoStyle } from '@/lib/video-style';

const media = async (request: Request) => (await getVideoStyle()).fetchMedia(request);

export { media as GET, media as HEAD, media as OPTIONS };
