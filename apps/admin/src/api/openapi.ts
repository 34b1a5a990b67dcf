import type { FastifyDynamicSwaggerOptions } from '@fastify/swagger';
import {
  createJsonSchemaTransform,
  createJsonSchemaTransformObject,
} from 'fastify-type-provider-zod';
import { z } from 'zod';
import { roleNamedBy } from '../access/roles.js';

/** A private registry keeps these schemas and a host's out of each other's OpenAPI documents. */
const schemaRegistry = z.registry<{ id?: string }>();

/** Lists a schema under `components` in the OpenAPI document. */
export function schemaComponent<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  schemaRegistry.add(schema, { id });
  return schema;
}

const bytes = { type: 'string', format: 'binary' };
const uploadBody = {
  content: {
    'application/octet-stream': { schema: bytes },
    'multipart/form-data': {
      schema: {
        type: 'object',
        properties: {
          ref: { type: 'string' },
          name: { type: 'string' },
          title: { type: 'string' },
          file: bytes,
        },
        required: ['file'],
      },
    },
  },
};

const fileForm = {
  schema: { type: 'object', properties: { file: bytes }, required: ['file'] },
};

const captionsBody = {
  content: {
    'application/octet-stream': { schema: bytes },
    'multipart/form-data': fileForm,
    'application/json': {
      schema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
    },
  },
};

const sheetBody = {
  content: { 'text/csv': { schema: bytes }, 'multipart/form-data': fileForm },
};

/** JSON Schema cannot describe a stream, so the bodies of these operations are described by hand. */
const streamedBodies: Partial<Record<string, object>> = {
  uploadVideo: uploadBody,
  setCaptions: captionsBody,
  startImport: sheetBody,
};

export function openApiOptions(prefix: string, base: string): FastifyDynamicSwaggerOptions {
  const transform = createJsonSchemaTransform({ schemaRegistry });
  return {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'video-style', version: '1' },
      servers: [{ url: `${base}/api/v1` }],
      security: [{ token: [] }],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    stripBasePath: false,
    transform({ schema, url, ...rest }) {
      const body = streamedBodies[schema.operationId ?? ''];
      const role = roleNamedBy(rest.route.config);
      const shown = {
        ...schema,
        'x-role': role,
        hide: !schema.operationId,
        ...(body && { body: undefined }),
      };
      const route = transform({ ...rest, schema: shown, url: url.slice(prefix.length) });
      return body ? { ...route, schema: { ...route.schema, body } } : route;
    },
    transformObject: createJsonSchemaTransformObject({ schemaRegistry }),
  };
}
