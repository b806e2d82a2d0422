import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { scratchPath } from './scratch.js';

const KEYS = { accessKeyId: 'rainforest', secretAccessKey: 'only-for-this-test' };

/** Runs SeaweedFS on eight ports of loopback, with the bucket `books`. `env` is what its clients need. */
export async function startS3(port) {
  const folder = scratchPath('s3');
  mkdirSync(folder);
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  writeFileSync(
    join(folder, 's3.json'),
    JSON.stringify({ identities: [{ name: 'test', credentials, actions: ['Admin'] }] }),
  );
  const ports = ['s3', 'master', 'volume', 'filer'].flatMap((part, at) => [
    `-${part}.port=${port + 2 * at}`,
    `-${part}.port.grpc=${port + 2 * at + 1}`,
  ]);
  const options = [
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-dir=.',
    '-s3',
    '-s3.config=s3.json',
    '-s3.port.iceberg=0',
    '-master.telemetry=false',
  ];
  const sizes = ['-master.volumeSizeLimitMB=100', '-volume.max=30', '-volume.minFreeSpace=100MiB'];
  const server = spawn('weed', ['server', ...options, ...ports, ...sizes], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const kill = () => server.kill('SIGKILL');
  process.on('exit', kill);
  let log = '';
  server.stderr.on('data', (chunk) => (log = (log + chunk).slice(-2000)));

  const endpoint = `http://127.0.0.1:${port}`;
  const client = new S3Client({
    endpoint,
    credentials: KEYS,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
  });
  for (
    let tries = 0;
    !(await client.send(new CreateBucketCommand({ Bucket: 'books' })).catch(() => undefined));
    tries++
  ) {
    if (server.exitCode !== null || tries > 120) throw new Error(`SeaweedFS did not start:\n${log}`);
    await sleep(500);
  }
  return {
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: KEYS.accessKeyId,
      AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
    },
    stop: () => kill() && once(server, 'exit'),
  };
}
