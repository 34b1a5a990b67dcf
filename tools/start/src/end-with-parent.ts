// Each app preloads this module, so that it stops even if the start command gets SIGKILL.
process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel?.unref();
