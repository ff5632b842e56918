/**
 * Sends values between processes as `structuredClone` keeps them.
 * @module
 */
export { Channel, openChannel } from './channel.ts';
export type { ChannelPort, PortEvent } from './port.ts';
