// WebKitGTK's MiniBrowser. Under WebDriver its session is private, and a private
// session reports no console messages. So it runs as it would for a reader, and
// the page fetches its commands from the test's server.
import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

// Runs in the page. Each request carries one answer and waits for the next command.
async function obey() {
  let answer = {};
  for (;;) {
    const response = await fetch('/commands', { method: 'POST', body: JSON.stringify(answer) });
    const command = new Function(await response.text());
    answer = await Promise.resolve()
      .then(command)
      .then(
        (value) => ({ value }),
        (error) => ({ error: String(error) }),
      );
  }
}

export async function launchWebKit(site) {
  const search = ['/usr/lib', '/usr/libexec', '-name', 'MiniBrowser', '-print', '-quit'];
  const program = process.env.MINIBROWSER || execFileSync('find', search, { encoding: 'utf8' }).trim();
  const home = await mkdtemp(join(tmpdir(), 'minibrowser-'));
  const env = { ...process.env, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const messages = [];
  const requests = new EventEmitter();
  const arrivals = on(requests, 'request');
  site.pages['/driver.js'] = `addEventListener('load', ${obey});`;
  site.pages['/commands'] = async (request, response) => requests.emit('request', await json(request), response);

  let child;
  let waiting;
  async function nextAnswer() {
    const [answer, response] = (await arrivals.next()).value;
    waiting = response;
    if (answer.error) {
      throw new Error(answer.error);
    }
    return answer.value;
  }

  return {
    version: execFileSync(program, ['--version'], { encoding: 'utf8', env }).trim(),
    open(url) {
      // stdbuf makes each console line arrive during the case that caused it.
      child = spawn('stdbuf', ['-oL', program, '--enable-write-console-messages-to-stdout=true', url], { env });
      child.on('exit', () => requests.emit('request', { error: 'MiniBrowser has gone' }));
      for (const stream of [child.stdout, child.stderr]) {
        createInterface(stream).on('line', (line) => {
          if (/CONSOLE (\w+ )?(WARN|ERROR)/.test(line)) {
            messages.push(line);
          }
        });
      }
      return nextAnswer();
    },
    evaluate(action, ...args) {
      waiting.end(`return (${action})(...${JSON.stringify(args)});`);
      return nextAnswer();
    },
    takeMessages: () => messages.splice(0),
    async close() {
      site.pages['/driver.js'] = '';
      if (child?.kill()) {
        await once(child, 'exit');
      }
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
