import type { FastifyRequest } from 'fastify';
import { hasRole } from './roles.js';

/** Only an operator may get around signed styles. Core enforces it, in turn with other changes. */
export const signingRuleFor = (request: FastifyRequest) => ({
  keepSigned: !hasRole(request, 'operator'),
});
