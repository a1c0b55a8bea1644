import { X509Certificate } from 'node:crypto';
import { crypto_utils as pki, type OPCUAClientOptions } from 'node-opcua-client';
import type { Endpoint } from './messages.js';

const OWN_URI = 'urn:agent-skills:hardware-controller';

let throwaway: ReturnType<typeof createThrowaway> | undefined;

/** Keys stay in memory. Left alone, node-opcua writes some under the home folder. */
export async function clientIdentity({ security }: Endpoint): Promise<OPCUAClientOptions> {
  const identity = security ?? (await (throwaway ??= createThrowaway()));
  const certificate = new X509Certificate(identity.certificate);
  const privateKey = pki.makePrivateKeyFromPem(identity.privateKey);
  return {
    // Servers insist that this is the URI in the certificate.
    applicationUri: /URI:([^,]+)/.exec(certificate.subjectAltName ?? '')?.[1] ?? OWN_URI,
    certificateKeyPairProvider: {
      getCertificate: () => certificate.raw,
      getCertificateChain: () => [certificate.raw],
      getPrivateKey: () => privateKey,
    },
    ...(security && {
      securityMode: security.mode,
      securityPolicy: security.policy,
      serverCertificate: new X509Certificate(security.serverCertificate).raw,
    }),
  };
}

// The library wants a certificate even for a connection without security.
async function createThrowaway(): Promise<{ certificate: string; privateKey: string }> {
  // Its type is the browser's CryptoKey, which a Node build does not know.
  const key: unknown = await pki.generatePrivateKey(2048);
  const { cert } = await pki.createSelfSignedCertificate({
    privateKey: key,
    subject: 'CN=agent-skills',
    applicationUri: OWN_URI,
    validity: 3650,
    purpose: pki.CertificatePurpose.ForApplication,
  });
  return { certificate: cert, privateKey: (await pki.privateKeyToPEM(key)).privPem };
}
