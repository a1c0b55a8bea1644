import type { UsageReport } from '../../api.js';
import { parseRequest } from '../../refusal.js';
import { sumUsage, UsagePeriod } from '../../usage/report-usage.js';
import { viewedCaller, type RouteContext } from '../route-context.js';

export function usageRoutes({ app, service }: RouteContext): void {
  app.get('/usage', async (request): Promise<UsageReport> => {
    const period = parseRequest(UsagePeriod, { ...(request.query as object) }, 'query');
    const caller = viewedCaller(request);
    return {
      ...period,
      usage: await sumUsage(service.usage, { ...period, caller }),
      quotas: await service.quotas.states(caller),
    };
  });
}
