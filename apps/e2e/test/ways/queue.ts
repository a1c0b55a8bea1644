import { redisPrograms } from '@agent-skills/test-servers/redis';
import { deploy, until } from '../deployment.js';

export default [
  {
    name: 'a job, through serve, Redis and a worker',
    programs: redisPrograms,
    async open({ configPath, caller }) {
      const deployment = await deploy(configPath, { caller });
      const [{ send }] = await Promise.all([deployment.startGateway(), deployment.startWorker()]);
      return {
        async call(skillId, input, { approve = false, signal, ...context } = {}) {
          const job = await send('POST', '/jobs', { skillId, input, context });
          if (job.success === false) return job;
          return until(async () => {
            for (const { id } of (await send('GET', '/approvals')).approvals)
              await send('POST', `/approvals/${id}`, { approved: approve });
            return (await send(signal?.aborted ? 'DELETE' : 'GET', `/jobs/${job.id}`)).result;
          });
        },
        list: async () => (await send('GET', '/skills')).skills.map(({ id }) => id),
        close: () => deployment.stop(),
      };
    },
  },
];
