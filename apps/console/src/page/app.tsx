import type { Session } from '@agent-skills/gateway';
import { apiKey } from './gateway/key.js';
import { refusedKey } from './gateway/request.js';
import { useResource } from './gateway/use-resource.js';
import { KeyForm } from './key-form.js';
import { Loaded } from './parts/loaded.js';
import { Shell } from './shell.js';
import { useStore } from './store.js';

export function App() {
  const key = useStore(apiKey);
  const refusal = useStore(refusedKey);
  if (refusal && refusal.key === key)
    return (
      <main>
        <KeyForm refused={key !== undefined} />
      </main>
    );
  // Nothing that one key saw stays on the page for the next.
  return <Gate key={key} />;
}

function Gate() {
  const resource = useResource<Session>('session');
  const session = resource.data;
  if (session && (session.authenticated || !session.keyRequired))
    return <Shell session={session} />;
  return (
    <main>
      <Loaded resource={resource}>{() => <KeyForm />}</Loaded>
    </main>
  );
}
