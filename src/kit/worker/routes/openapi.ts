import { Hono } from 'hono';
import { openApiDocument } from '../../api/openapi/document.ts';
import type { App } from '../platform/env.ts';

export const openApi = new Hono<App>();

/** Made on first use, so that no other request waits for it. */
let document: object | undefined;

openApi.get('/', (c) => {
  document ??= openApiDocument();
  return c.json(document);
});
