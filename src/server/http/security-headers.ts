import type { FastifyHelmetOptions } from "@fastify/helmet";

/** Helmet's settings. A classroom connects over plain http, so whatever needs https is left out. */
export const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      "default-src": ["'self'"],
      "script-src": ["'self'", "'wasm-unsafe-eval'"],
      "style-src-attr": ["'unsafe-inline'"],
      "img-src": ["'self'", "blob:", "data:"],
      "connect-src": ["'self'", "blob:", "data:"],
      "object-src": ["'none'"],
      "base-uri": ["'none'"],
      "form-action": ["'self'"],
      "frame-ancestors": ["'self'"],
    },
  },
  // Under Helmet's "no-referrer", our own pages' forms and beacons would say `Origin: null`.
  referrerPolicy: { policy: "same-origin" },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};
