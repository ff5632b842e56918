import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { encode, type Messages, type Transfers } from '../../common/values/encode.ts';
import { ignore } from '../waits.ts';
import { sortTransferList, takeBuffers, takePorts } from './transfer.ts';

/** The route of the channel's own values. */
export const MAIN_ROUTE = 0;

const NO_TRANSFERS: Transfers = { buffers: new Set(), ports: new Map() };

/**
 * A `MessagePort` cannot leave its process, so one that is transferred stays here and is relayed over the
 * channel. Each end numbers the ports that it sends, from 1. A frame's route is twice that number, less one if
 * the frame comes from the end that sent the port. It holds `[value, ports]`, or `null` when the port has closed.
 */
export class PassedPorts {
  readonly #send: (messages: Messages) => Promise<void>;
  /** By the route of the frames that come in for them. */
  readonly #ports = new Map<number, MessagePort>();
  #lastNumber = 0;

  constructor(send: (messages: Messages) => Promise<void>) {
    this.#send = send;
  }

  /** Encodes a value as `postMessage` does: it detaches what is in `transfer`, and starts to relay its ports. */
  encode(value: unknown, route: number, transfer: readonly unknown[]): Messages {
    if (transfer.length === 0) return encode([value, []], route, NO_TRANSFERS);
    const { buffers, ports } = sortTransferList(transfer);
    const numbers = new Map(ports.map((port) => [port, ++this.#lastNumber]));
    const messages = encode([value, ports], route, { buffers, ports: numbers });
    for (const [index, port] of takePorts(ports).entries()) {
      const number = numbers.get(ports[index]!)!;
      this.#relay(port, 2 * number, 2 * number - 1);
    }
    return takeBuffers(buffers, messages);
  }

  /** Gives the user's end of a port that the peer has sent. */
  readonly open = (number: number): MessagePort => {
    const { port1, port2 } = new MessageChannel();
    this.#relay(port1, 2 * number - 1, 2 * number);
    return port2;
  };

  deliver(route: number, content: unknown): void {
    const port = this.#ports.get(route);
    if (content !== null) return port?.postMessage(...(content as [unknown, MessagePort[]]));
    this.#ports.delete(route);
    port?.close();
  }

  /** Sends on what has been posted to the ports, before they close. */
  flush(): void {
    for (const [incoming, port] of this.#ports) {
      const outgoing = incoming + (incoming % 2 === 0 ? -1 : 1);
      for (let next; (next = receiveMessageOnPort(port));) this.#forward(port, outgoing, next.message, []);
    }
  }

  closeAll(): void {
    for (const route of this.#ports.keys()) this.deliver(route, null);
  }

  #forward(port: MessagePort, route: number, data: unknown, ports: MessagePort[]): void {
    // A port has no way to refuse a message, so it ends in place of losing one.
    const forward = async (): Promise<void> => this.#send(this.encode(data, route, ports));
    forward().catch(() => port.close());
  }

  #relay(port: MessagePort, incoming: number, outgoing: number): void {
    this.#ports.set(incoming, port);
    port.addEventListener('message', (event) => {
      const { data, ports } = event as Event & { data: unknown; ports: MessagePort[] };
      this.#forward(port, outgoing, data, ports);
    });
    port.once('close', () => {
      if (this.#ports.delete(incoming)) this.#send(encode(null, outgoing)).catch(ignore);
    });
    // The channel's own port decides whether the process stays alive.
    port.unref();
  }
}
