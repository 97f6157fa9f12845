// WebKitGTK over plain WebDriver, on a virtual screen.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(driver) {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x900x24'];
  // In a group of its own, so that the screen and the browser end with it.
  const { pid } = spawn('xvfb-run', [...screen, driver, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const close = () => process.kill(-pid);
  async function call(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  try {
    await expect(() => call('status')).toPass({ timeout: 30_000 });
    const { sessionId } = await call('session', { capabilities: {} });
    const send = (path, body) => call(`session/${sessionId}/${path}`, body);
    return { send, run: (code) => send('execute/sync', { script: `return (${code})()`, args: [] }), close };
  } catch (error) {
    close();
    throw error;
  }
}
