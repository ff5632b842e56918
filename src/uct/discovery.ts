import { checkOptionNames, wrongType } from '../common/arguments.ts';
import { type Component, queryComponents } from '../common/components.ts';
import { UcxError } from '../common/errors.ts';
import { Config } from './config.ts';
import { Domain } from './domain.ts';
import { type ComponentInfo, flagNames, type MemoryDomainInfo, type TransportInfo } from './info.ts';
import { NativeInterface, type Place } from './native-interface.ts';

/** Picks transports and devices by their exact names. */
export interface TransportFilter {
  transport?: string | undefined;
  device?: string | undefined;
}

/** A device that UCX knows of need not be usable, and must not hide the others. */
function unlessUnusable<T>(work: () => T): T[] {
  try {
    return [work()];
  } catch (error) {
    if (error instanceof UcxError) return [];
    throw error;
  }
}

function describeDomains(component: Component): MemoryDomainInfo[] {
  const describe = (name: string): MemoryDomainInfo => {
    const domain = new Domain(component, name);
    try {
      return domain.describe();
    } finally {
      domain.lease.release();
    }
  };
  return component.domainNames.flatMap((name) => unlessUnusable(() => describe(name)));
}

function placesOf(component: Component, { transport, device }: TransportFilter): Place[] {
  return describeDomains(component).flatMap(({ name, devices }) =>
    devices
      .filter(
        (found) =>
          (transport ?? found.transport) === found.transport && (device ?? found.device) === found.device,
      )
      .map((found) => ({ component, domainName: name, device: found })),
  );
}

function checkFilter(filter: TransportFilter): void {
  for (const name of ['transport', 'device'] as const) {
    if (filter[name] !== undefined && typeof filter[name] !== 'string')
      throw wrongType(name, 'a string', filter[name]);
  }
}

/** UCX's drivers with their memory domains and devices. It opens no interface. Throws if UCX cannot be loaded. */
export function listComponents(): ComponentInfo[] {
  return queryComponents().map((component) => ({
    name: component.name,
    flags: flagNames('UCT_COMPONENT_FLAG_', component.flags),
    memoryDomains: describeDomains(component),
  }));
}

/**
 * What each transport can do on each device. It opens each for a moment, which for TCP means a listening
 * port, and leaves out one that does not open. Throws if UCX cannot be loaded.
 */
export function listTransports(filter: TransportFilter = {}): TransportInfo[] {
  checkOptionNames(filter, ['transport', 'device']);
  checkFilter(filter);
  const describe = (place: Place): TransportInfo => {
    const native = new NativeInterface(place, new Config());
    native.close();
    return native.info;
  };
  const places = queryComponents().flatMap((component) => placesOf(component, filter));
  return places.flatMap((place) => unlessUnusable(() => describe(place)));
}

/** The one device that the filter names. */
export function findPlace(filter: TransportFilter): Place {
  checkFilter(filter);
  const show = (places: Place[]): string =>
    places.map(({ device }) => `${device.transport}/${device.device}`).join(', ');
  // Opening a domain can be slow, so the search ends at the component that has the transport.
  const components = queryComponents();
  for (const component of components) {
    const places = placesOf(component, filter);
    if (places.length > 1) throw new TypeError(`Name a device, since there are several: ${show(places)}`);
    if (places.length === 1) return places[0]!;
  }
  const wanted = [filter.transport, filter.device].filter((name) => name !== undefined).join('/');
  const remedy = `It has ${show(components.flatMap((component) => placesOf(component, {})))}.`;
  throw new UcxError('UCS_ERR_NO_DEVICE', 'openInterface', `this machine has no ${wanted}`, remedy);
}
