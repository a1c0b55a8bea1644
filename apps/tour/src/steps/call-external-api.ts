import { callExternalApi, type HttpOutput } from '@agent-skills/skill-call-external-api';
import { startShopApi } from '../samples/shop-api.js';

export async function callExternalApiStep(folder: string): Promise<void> {
  const shop = await startShopApi();
  const http = callExternalApi({ apis: { shop: shop.config } }, { baseDir: folder });
  try {
    const newest = await http.request.execute({
      api: 'shop',
      path: '/orders',
      select: 'orders[-1].id',
    });
    if (!newest.success) throw new Error(newest.error.message);
    console.log(`The newest order, with every digit of its id: ${String(newest.data.body)}`);

    // Each operation in the API's OpenAPI document is a skill of its own.
    const order = await http.get('shop.getOrder')?.execute({ path: { id: newest.data.body } });
    if (!order?.success) throw new Error(order?.error.message);
    console.log(`shop.getOrder: ${JSON.stringify((order.data as HttpOutput).body)}`);

    const refused = await http.request.execute({ url: shop.config.baseUrl });
    if (refused.success) throw new Error('A host that is not in allowedHosts was reached.');
    console.log(`A bare URL is refused: ${refused.error.message}`);
  } finally {
    await http.close();
    await shop.stop();
  }
}
