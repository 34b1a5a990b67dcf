import { ReplyError, type Reply } from 'video-style-emulator-kit';

export { ReplyError, type Reply };

export function errorReply(status: number, message: string): Reply {
  return { status, body: { message, help: 'This answer comes from the ImageKit emulator.' } };
}

export function apiError(status: number, message: string): ReplyError {
  return new ReplyError(errorReply(status, message));
}

export function deliveryReply(status: number, code: string, text: string): Reply {
  const printable = text.replace(/[^ -~]/g, '?');
  return { status, headers: { 'ik-error': `${code} - ${printable}` } };
}
