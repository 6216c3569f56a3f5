import { once } from "node:events";
import { type AddressInfo, connect } from "node:net";
import type { FastifyInstance } from "fastify";
import { codeOf } from "../../platform/system-errors.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { quote } from "../../util/text.ts";
import { isLoopback, localAddress } from "./addresses.ts";

/** Windows tries a closed port for two seconds. An open one on loopback answers at once. */
const PROBE_TIMEOUT_MS = 300;

export interface RunningServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

export class PortInUseError extends Error {
  constructor(port: number) {
    super(`Another program is using port ${port}. Choose another with --port.`);
  }
}

/**
 * Closes the app if it can't listen.
 * @returns The port, which the system picks for 0.
 */
export async function listen(app: FastifyInstance, bind: string, port: number): Promise<number> {
  // Windows and macOS let one program have 127.0.0.1 and another 0.0.0.0, on the same port.
  const address = localAddress(bind);
  const isTaken = port !== 0 && isLoopback(address) && (await acceptsConnections(address, port));
  try {
    if (isTaken) throw new PortInUseError(port);
    await app.listen({ host: bind, port });
  } catch (error) {
    await app.close();
    throw error instanceof PortInUseError ? error : explainListenFailure(error, bind, port);
  }
  return (app.server.address() as AddressInfo).port;
}

async function acceptsConnections(host: string, port: number): Promise<boolean> {
  const probe = connect({ host, port });
  try {
    await once(probe, "connect", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return true;
  } catch {
    return false;
  } finally {
    probe.destroy();
  }
}

function explainListenFailure(error: unknown, bind: string, port: number): Error {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return new PortInUseError(port);
    case "EACCES":
      return new Error(`The system does not let you use port ${port}. Choose another with --port.`);
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "EINVAL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new InputError(
        `--bind must be an address of this computer, or 0.0.0.0 for all of them, not ${quote(bind)}.`,
      );
    default:
      return new Error(`Can't listen on port ${port}: ${messageOf(error)}`);
  }
}
