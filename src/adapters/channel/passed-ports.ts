import { types } from 'node:util';
import { MessageChannel, MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { ignore } from '../waits.ts';
import { cannotClone, encode, type Messages } from './encode.ts';

/** The route of the channel's own values. */
export const MAIN_ROUTE = 0;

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

  /** Encodes a value as `postMessage` does, and starts to relay the ports among `transfer`. */
  encode(value: unknown, route: number, transfer: readonly unknown[]): Messages {
    const ports = new Map<MessagePort, number>();
    for (const item of transfer) {
      if (item instanceof MessagePort) ports.set(item, ++this.#lastNumber);
      else if (!types.isArrayBuffer(item))
        throw cannotClone(item, 'cannot be transferred to another process');
    }
    const messages = encode([value, [...ports.keys()]], route, { buffers: new Set(transfer), ports });
    for (const [port, number] of ports) this.#relay(port, 2 * number, 2 * number - 1);
    return messages;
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
