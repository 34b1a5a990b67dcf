export { Faults, type ActiveFault, type FaultScope, type Installed } from './faults.js';
export { networkReply, sendThrough, type NetworkBehaviour } from './network-faults.js';
export { ReplyError, send, sendFile, type Reply } from './reply.js';
export { logRequest, type RequestRecord } from './request-log.js';
export { listen } from './server.js';
