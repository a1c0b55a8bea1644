import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mountRemotes } from '@agent-skills/gateway/remote';
import { connectRedis } from '@agent-skills/queue';
import { describeIfInstalled, freePort, ServerProcess } from '@agent-skills/test-servers/core';
import { writeCertificate } from '@agent-skills/test-servers/sql-server';
import { deploy } from './deployment.js';
import { createProject } from './project.js';

describeIfInstalled(['redis-server', 'openssl'], 'over TLS', () => {
  let project, deployment, redisUrl, remotes;

  beforeAll(async () => {
    project = createProject();
    const folder = dirname(project.configPath);
    const { certificate, key } = writeCertificate(folder);
    const port = await freePort();
    const redis = await new ServerProcess({
      program: 'redis-server',
      args: [
        ...`--port 0 --bind 127.0.0.1 --tls-port ${port} --tls-auth-clients no`.split(' '),
        ...['--tls-cert-file', certificate, '--tls-key-file', key, '--dir', folder],
      ],
      ready: /Ready to accept connections/,
    }).start();
    redisUrl = `rediss://127.0.0.1:${port}`;
    deployment = await deploy(project.configPath, {
      caller: 'agent',
      redis: { url: redisUrl, stop: () => redis.stop() },
      env: { NODE_EXTRA_CA_CERTS: certificate },
      gateway: {
        grpcPort: 0,
        tls: { certFile: certificate, keyFile: key },
        quotas: { agent: { max: 9, per: 'day' } },
      },
    });
    const [, https, grpc] = /on (\S+) and, for gRPC, (\S+)/.exec(
      (await deployment.startGateway()).log(),
    );
    remotes = {
      web: { url: https, key: deployment.key },
      rpc: { url: `grpcs://${grpc}`, key: deployment.key },
    };
    writeFileSync(join(folder, 'front.json'), JSON.stringify({ skills: {}, remotes }));
  });
  afterAll(async () => {
    await deployment?.stop();
    project.remove();
  });

  test.each(['web', 'rpc'])(
    'a call reaches the remote %s, whose quota is in Redis',
    async (name) => {
      const { stdout } = await deployment.run(
        'run',
        `${name}.probe.echo`,
        '-i',
        '{"text":"a"}',
        '-c',
        'front.json',
      );
      expect(JSON.parse(stdout)).toMatchObject({ data: { texts: ['a'], caller: 'agent' } });
    },
  );

  test('a certificate that is not trusted is refused, and named as the cause', async () => {
    const refusal = {
      code: 'CONFIG_INVALID',
      message: expect.stringMatching(/self.signed|certificate/i),
    };
    await expect(connectRedis(redisUrl)).rejects.toMatchObject(refusal);
    for (const remote of Object.values(remotes))
      await expect(mountRemotes({ remote })).rejects.toMatchObject(refusal);
  });
});
