// Loaded into each app, so that it stops even when the start command is killed outright.
process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel?.unref();
