/** The variables that configure the product, its database driver and its storage. */
export const productVariables =
  /^(DATABASE_URL$|REDIS_URL$|PG[A-Z_]+$|(VIDEO_STYLE|IMAGEKIT|AWS)_)/;

export const omitVariables = (env: NodeJS.ProcessEnv, names: RegExp): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));

/** Makes this process's environment exactly the given one. */
export function replaceEnvironment(env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, env);
}
