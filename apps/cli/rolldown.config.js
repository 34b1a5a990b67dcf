import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

// The modules are joined for a quicker start, as core's are. oclif loads the last two by name.
export default defineConfig({
  input: ['src/main.ts', 'src/commands.ts', 'src/help.ts'],
  platform: 'node',
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  output: { dir: 'dist', cleanDir: true, minifyInternalExports: false },
});
