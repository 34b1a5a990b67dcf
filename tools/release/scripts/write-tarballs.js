import { join } from 'node:path';
import { pack } from './pack.js';
import { published, root } from './workspace.js';

/** These get a folder of their own, so that `tarballs/*.tgz` brings neither Mux's SDK nor React. */
const optional = { 'video-style-mux': 'mux', 'video-style-react': 'react' };

const folderOf = ({ name }) => join(root, 'tarballs', optional[name] ?? '');
console.log((await pack(published, folderOf)).join('\n'));
